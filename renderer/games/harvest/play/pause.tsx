import type { VNode } from 'preact';
import { t } from '../../../i18n/messages';
import { changeSettings, settings } from '../../../settings';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Toggle } from '../../../ui/toggle';
import { picture } from '../pictures';
import type { Attempt } from './attempt';
import { CodeChip } from './code-chip';
import { DialogKeys } from './dialog-keys';

interface PauseProps {
  attempt: Attempt;
  onRestart: () => void;
  onShowMe: () => void;
  onLeave: () => void;
}

export function Pause({ attempt, onRestart, onShowMe, onLeave }: PauseProps): VNode {
  const { level, code } = attempt.field;
  const { showGhost, slowHarvest } = settings.value;
  const resume = (): void => attempt.go();
  return (
    <Dialog
      title={t('harvest.play.paused')}
      picture={picture('rabbit-front')}
      class="harvest-card"
      onClose={resume}
    >
      <DialogKeys pause={resume} restart={onRestart} hint={level && onShowMe} />
      <div class="well column switches">
        <Toggle isOn={showGhost} onChange={(isOn) => changeSettings({ showGhost: isOn })}>
          {t('harvest.play.raceGhost')}
        </Toggle>
        <Toggle isOn={slowHarvest} onChange={(isOn) => changeSettings({ slowHarvest: isOn })}>
          {t('harvest.play.slower')}
        </Toggle>
      </div>
      <CodeChip code={code} />
      <div class="buttons">
        <Button look="primary" icon="play" hint="pause" sound={null} onPress={resume}>
          {t('harvest.play.resume')}
        </Button>
        <Button icon="restart" hint="restart" sound={null} onPress={onRestart}>
          {t('harvest.play.restart')}
        </Button>
        {level && (
          <Button icon="hint" hint="hint" onPress={onShowMe}>
            {t('harvest.play.showMe')}
          </Button>
        )}
        {attempt.hasScoreToKeep ? (
          <Button onPress={() => attempt.keepScore()}>{t('harvest.play.finish')}</Button>
        ) : (
          <Button onPress={onLeave}>{t('harvest.play.leave')}</Button>
        )}
      </div>
    </Dialog>
  );
}
