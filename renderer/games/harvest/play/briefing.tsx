import type { VNode } from 'preact';
import { isDailyCode, type Field } from '../../../../core/harvest/field';
import { newIn } from '../../../../core/harvest/lessons';
import { ghostOn, starsOn, type Progress } from '../../../../core/harvest/progress';
import { counts } from '../../../../core/harvest/results';
import { t } from '../../../i18n/messages';
import { settings } from '../../../settings';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { bestText, fieldName } from '../format';
import { cropOf, picture } from '../pictures';
import { AssistedMark } from '../assisted-mark';
import { EndlessTips, LessonTip } from '../tips';
import { CodeChip } from './code-chip';
import { DialogKeys } from './dialog-keys';
import { StarGoals } from './star-goals';

interface BriefingProps {
  field: Field;
  progress: Progress;
  onStart: () => void;
  onShowMe: () => void;
  onWatchBest: () => void;
  onLeave: () => void;
}

export function Briefing(props: BriefingProps): VNode {
  const { field, progress, onStart, onShowMe, onWatchBest, onLeave } = props;
  const { level, layout, code, mode } = field;
  const crop = cropOf(field);
  const best = ghostOn(progress, code, settings.value.slowHarvest)?.result;
  const hasBest = best !== undefined && counts(best);
  return (
    <Dialog title={fieldName(field)} picture={picture(crop)} class="harvest-card" onClose={onLeave}>
      <DialogKeys start={onStart} hint={level && onShowMe} />
      {isDailyCode(code) && <p>{t('harvest.play.dailyNote')}</p>}
      {mode === 'endless' ? (
        <EndlessTips />
      ) : (
        <p>
          {t(`harvest.play.gather.${crop}`, { count: layout.target ?? 0, seconds: layout.seconds })}
        </p>
      )}
      {level &&
        newIn(level).map((lesson) => (
          <ul key={lesson} class="harvest-tips well lesson" data-badge={t('harvest.play.isNew')}>
            <LessonTip lesson={lesson} />
          </ul>
        ))}
      {level && <StarGoals level={level} stars={starsOn(progress, level)} />}
      {(!level || hasBest) && (
        <div class="row extras">
          <CodeChip code={code} />
          {hasBest && (
            <Button icon="eye" title={t('harvest.play.watch')} onPress={onWatchBest}>
              {bestText(best)}
              <AssistedMark when={best.assisted} />
            </Button>
          )}
        </div>
      )}
      <div class="buttons">
        <Button look="primary" icon="play" hint="start" sound={null} onPress={onStart}>
          {t('harvest.start')}
        </Button>
        {level && (
          <Button icon="hint" hint="hint" onPress={onShowMe}>
            {t('harvest.play.showMe')}
          </Button>
        )}
        <Button hint="back" onPress={onLeave}>
          {t('common.back')}
        </Button>
      </div>
    </Dialog>
  );
}
