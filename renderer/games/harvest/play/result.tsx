import type { VNode } from 'preact';
import trophy from '../../../../assets/common/trophy.svg';
import { endsCampaign } from '../../../../core/harvest/earned';
import { levelAfter } from '../../../../core/harvest/levels';
import { starsOf, type Progress, type RunResult } from '../../../../core/harvest/progress';
import { t } from '../../../i18n/messages';
import { openHub } from '../../../app/navigation';
import { Button } from '../../../ui/button';
import { Figures } from '../../../ui/charts';
import { Confetti } from '../../../ui/confetti';
import { Dialog } from '../../../ui/dialog';
import { timeText } from '../format';
import { picture } from '../pictures';
import { AssistedMark } from '../assisted-mark';
import type { Ending } from './attempt';
import { CodeChip } from './code-chip';
import { DialogKeys } from './dialog-keys';
import { StarGoals } from './star-goals';

interface ResultProps {
  ending: Ending;
  progress: Progress;
  /** Going on leads to a new field, so the same one is offered beside it. */
  isFreshNext: boolean;
  onGoOn: () => void;
  onRestart: () => void;
  onWatch: () => void;
  onShowMe: () => void;
  onLeave: () => void;
}

function Tally({
  recording: { run },
  result,
  best,
}: Ending & { best: RunResult | undefined }): VNode {
  const isEndless = result.mode === 'endless';
  const figures = isEndless
    ? [
        { label: t('harvest.score'), value: result.score },
        { label: t('harvest.play.gathered'), value: run.crops },
      ]
    : [
        {
          label: t('harvest.play.gathered'),
          value: `${result.score} / ${run.field.layout.target}`,
        },
        { label: t('harvest.time'), value: timeText(result.ticks) },
      ];
  const record = best && (
    <>
      {isEndless ? best.score : timeText(best.ticks)}
      <AssistedMark when={best.assisted} />
    </>
  );
  return (
    <Figures
      figures={[...figures, ...(record ? [{ label: t('harvest.play.best'), value: record }] : [])]}
    />
  );
}

export function Result(props: ResultProps): VNode {
  const { ending, progress, isFreshNext, onGoOn, onRestart, onWatch, onShowMe, onLeave } = props;
  const { result, verdict, keeping } = ending;
  // Only a stored run is a record.
  const beaten = keeping === 'stored' ? verdict.beaten : undefined;
  const bests = keeping === 'stored' ? verdict.after : verdict.before;
  const { level } = ending.recording.run.field;
  const isWon = result.outcome === 'won';
  const next = level && isWon ? levelAfter(level) : undefined;
  const isStuck = level !== undefined && !isWon;
  const isYearIn = level !== undefined && isWon && endsCampaign(progress, level);
  const why = isYearIn ? t('harvest.play.wholeYear') : t(`harvest.play.why.${result.outcome}`);
  const mood = isWon ? 'rabbit-cheer' : result.mode === 'endless' ? 'rabbit-front' : 'rabbit-hurt';

  return (
    <Dialog
      kind="result"
      class="harvest-card"
      title={
        result.mode === 'endless'
          ? t('harvest.play.over')
          : isWon
            ? t('harvest.play.won')
            : t('harvest.play.lost')
      }
      picture={beaten ? trophy : picture(mood)}
      onClose={onLeave}
    >
      <DialogKeys start={onGoOn} restart={onRestart} hint={isStuck ? onShowMe : undefined} />
      {(isWon || beaten) && <Confetti />}
      <p>
        {why}{' '}
        {beaten && (
          <b class="beaten">
            {beaten === 'record' ? t('harvest.play.record') : t('harvest.play.fieldRecord')}
          </b>
        )}
      </p>
      {level && isWon && <StarGoals level={level} stars={starsOf(result, level)} />}
      <Tally {...ending} best={isFreshNext ? bests.best : bests.bestHere} />
      {result.assisted && <p class="soft">{t('harvest.assisted')}</p>}
      {keeping === 'not-stored' && <p class="problem">{t('harvest.play.notSaved')}</p>}
      {keeping === 'unknown-player' && <p class="problem">{t('harvest.play.notRecorded')}</p>}
      <div class="row extras">
        <CodeChip code={result.code} />
        <Button icon="eye" onPress={onWatch}>
          {t('harvest.play.watch')}
        </Button>
      </div>
      <div class="buttons">
        <Button
          look="primary"
          icon={next || isFreshNext ? 'play' : 'restart'}
          hint="start"
          sound={next ? undefined : null}
          onPress={onGoOn}
        >
          {next ? t('harvest.play.nextLevel') : t('harvest.play.again')}
        </Button>
        {(next || isFreshNext) && (
          <Button icon="restart" hint="restart" sound={null} onPress={onRestart}>
            {next ? t('harvest.play.again') : t('harvest.play.sameField')}
          </Button>
        )}
        {isStuck && (
          <Button icon="hint" hint="hint" onPress={onShowMe}>
            {t('harvest.play.showMe')}
          </Button>
        )}
        <Button hint="back" onPress={onLeave}>
          {level ? t('harvest.play.map') : t('harvest.play.menu')}
        </Button>
        <Button onPress={openHub}>{t('common.close')}</Button>
      </div>
    </Dialog>
  );
}
