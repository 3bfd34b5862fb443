import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings } from '../../app/change-settings';
import { isVoiceOn } from '../../app/voice';
import { listVoices, say, voice } from '../../audio/voice';
import { t } from '../../i18n/messages';
import { system } from '../../settings';
import { Toggle } from '../../ui/controls/toggle';

/** Why a voice that is switched on says nothing. */
function Silence(): VNode | null {
  if (system.screenReader.value) return <p class="soft">{t('settings.voiceYields')}</p>;
  return voice.value ? null : <p class="soft">{t('settings.noVoice')}</p>;
}

/** The voice's switch, and how to get a voice where the system has none. */
export function VoiceSetting(): VNode {
  const isOn = isVoiceOn.value;
  useEffect(() => (isOn ? listVoices() : undefined), [isOn]);
  const change = (wanted: boolean): void => {
    changeSettings({ voice: wanted });
    say('settings.voice');
  };
  return (
    <>
      <Toggle isOn={isOn} onChange={change}>
        {t('settings.voice')}
        <small class="soft">{t('settings.voiceNote')}</small>
      </Toggle>
      {isOn && <Silence />}
    </>
  );
}
