import type { VNode } from 'preact';
import { SOUNDS } from '../../audio/sounds';
import { play } from '../../audio/speaker';
import { changeSettings, reducedMotion, settings, system } from '../../settings';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/toggle';
import { LanguageChoice } from './language-choice';
import { t } from './strings';

type Switch = 'muted' | 'highContrast' | 'largeText' | 'slowHarvest' | 'showGhost' | 'coaching';

function Setting({ name, text, note }: { name: Switch; text: string; note?: string }): VNode {
  return (
    <Toggle isOn={settings.value[name]} onChange={(isOn) => changeSettings({ [name]: isOn })}>
      {text}
      {note && <small class="soft">{note}</small>}
    </Toggle>
  );
}

function Volume(): VNode {
  return (
    <label class="volume">
      {t.volume}
      <input
        type="range"
        class="slider"
        min={0}
        max={100}
        step={10}
        value={Math.round(settings.value.volume * 100)}
        onInput={({ currentTarget }) => {
          changeSettings({ volume: currentTarget.valueAsNumber / 100 });
          play(SOUNDS.press);
        }}
      />
    </label>
  );
}

/** Agreeing with the system goes back to following it. */
function changeMotion(isReduced: boolean): void {
  changeSettings({ reducedMotion: isReduced === system.reducedMotion.value ? null : isReduced });
}

export function General(): VNode {
  return (
    <div class="scroll general-settings">
      <section class="well">
        <h3>{t.language}</h3>
        <LanguageChoice offersSystem />
      </section>
      <section class="well">
        <h3>{t.sound}</h3>
        <Volume />
        <Setting name="muted" text={t.mute} />
      </section>
      <section class="well">
        <h3>{t.picture}</h3>
        <Toggle isOn={reducedMotion.value} onChange={changeMotion}>
          {t.reducedMotion}
        </Toggle>
        <Setting name="highContrast" text={t.highContrast} />
        <Setting name="largeText" text={t.largeText} />
        <Button
          icon="fullscreen"
          hint="fullscreen"
          onPress={() => void window.arcade.toggleFullScreen()}
        >
          {t.fullScreen}
        </Button>
      </section>
      <section class="well">
        <h3>{t.games}</h3>
        <Setting name="slowHarvest" text={t.slowHarvest} note={t.slowHarvestNote} />
        <Setting name="showGhost" text={t.showGhost} note={t.showGhostNote} />
        <Setting name="coaching" text={t.coaching} note={t.coachingNote} />
      </section>
    </div>
  );
}
