import type { VNode } from 'preact';
import { isDailyCode, type Field } from '../../../../core/harvest/field';
import { newIn } from '../../../../core/harvest/lessons';
import { ghostOn, starsOn, type Progress } from '../../../../core/harvest/progress';
import { common } from '../../../i18n/common';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { achievement, fieldName } from '../format';
import { cropOf, picture } from '../pictures';
import { t as shared } from '../strings';
import { AssistedMark } from '../assisted-mark';
import { EndlessTips, LessonTip } from '../tips';
import { CodeChip } from './code-chip';
import { DialogKeys } from './dialog-keys';
import { StarGoals } from './star-goals';
import { t } from './strings';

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
  const best = ghostOn(progress, code)?.result;
  const hasBest = best !== undefined && (mode === 'endless' || best.outcome === 'won');
  return (
    <Dialog title={fieldName(field)} picture={picture(crop)} class="harvest-card" onClose={onLeave}>
      <DialogKeys start={onStart} hint={level && onShowMe} />
      {isDailyCode(code) && <p>{t.dailyNote}</p>}
      {mode === 'endless' ? (
        <EndlessTips />
      ) : (
        <p>{shared.gather[crop](layout.target) + t.within(layout.seconds)}</p>
      )}
      {level &&
        newIn(level).map((lesson) => (
          <ul key={lesson} class="harvest-tips well lesson" data-badge={t.isNew}>
            <LessonTip lesson={lesson} />
          </ul>
        ))}
      {level && <StarGoals level={level} stars={starsOn(progress, level)} />}
      {(!level || hasBest) && (
        <div class="row extras">
          <CodeChip code={code} />
          {hasBest && (
            <Button icon="eye" title={t.watch} onPress={onWatchBest}>
              {shared.best(achievement(best))}
              <AssistedMark when={best.assisted} />
            </Button>
          )}
        </div>
      )}
      <div class="buttons">
        <Button look="primary" icon="play" hint="start" sound={null} onPress={onStart}>
          {shared.start}
        </Button>
        {level && (
          <Button icon="hint" hint="hint" onPress={onShowMe}>
            {t.showMe}
          </Button>
        )}
        <Button hint="back" onPress={onLeave}>
          {common.back}
        </Button>
      </div>
    </Dialog>
  );
}
