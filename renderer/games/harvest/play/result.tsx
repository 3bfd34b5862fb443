import type { VNode } from 'preact';
import trophy from '../../../../assets/common/trophy.svg';
import { levelAfter } from '../../../../core/harvest/levels';
import { starsOf } from '../../../../core/harvest/progress';
import { secondsIn } from '../../../../core/harvest/units';
import { common } from '../../../i18n/common';
import { openHub } from '../../../app/navigation';
import { Button } from '../../../ui/button';
import { Figures } from '../../../ui/charts';
import { Confetti } from '../../../ui/confetti';
import { Dialog } from '../../../ui/dialog';
import { picture } from '../pictures';
import { t as shared } from '../strings';
import { AssistedMark } from '../assisted-mark';
import type { Ending } from './attempt';
import { CodeChip } from './code-chip';
import { DialogKeys } from './dialog-keys';
import { StarGoals } from './star-goals';
import { t } from './strings';

interface ResultProps {
  ending: Ending;
  isRecorded: boolean;
  /** Going on leads to a new field, so the same one is offered beside it. */
  isFreshNext: boolean;
  onGoOn: () => void;
  onRestart: () => void;
  onWatch: () => void;
  onShowMe: () => void;
  onLeave: () => void;
}

function Tally({ recording: { run }, result, best }: Ending): VNode {
  const isEndless = result.mode === 'endless';
  const time = (ticks: number): string => shared.seconds(secondsIn(ticks));
  const figures = isEndless
    ? [
        { label: shared.score, value: result.score },
        { label: t.gathered, value: run.crops },
      ]
    : [
        { label: t.gathered, value: `${result.score} / ${run.field.layout.target}` },
        { label: shared.time, value: time(result.ticks) },
      ];
  const record = best && (
    <>
      {isEndless ? best.score : time(best.ticks)}
      <AssistedMark when={best.assisted} />
    </>
  );
  return <Figures figures={[...figures, ...(record ? [{ label: t.best, value: record }] : [])]} />;
}

export function Result(props: ResultProps): VNode {
  const { ending, isRecorded, isFreshNext, onGoOn, onRestart, onWatch, onShowMe, onLeave } = props;
  const { result, beaten, isGivenUp } = ending;
  const { level } = ending.recording.run.field;
  const isWon = result.outcome === 'won';
  const next = level && isWon ? levelAfter(level) : undefined;
  const isStuck = level !== undefined && !isWon;
  const why = level && isWon && !next ? t.wholeYear : isGivenUp ? t.ended : t.why[result.outcome];
  const mood = isWon ? 'rabbit-cheer' : result.mode === 'endless' ? 'rabbit-front' : 'rabbit-hurt';

  return (
    <Dialog
      kind="result"
      class="harvest-card"
      title={result.mode === 'endless' ? t.over : isWon ? t.won : t.lost}
      picture={beaten ? trophy : picture(mood)}
      onClose={onLeave}
    >
      <DialogKeys start={onGoOn} restart={onRestart} hint={isStuck ? onShowMe : undefined} />
      {(isWon || beaten) && <Confetti />}
      <p>
        {why} {beaten && <b class="beaten">{beaten === 'record' ? t.record : t.fieldRecord}</b>}
      </p>
      {level && isWon && <StarGoals level={level} stars={starsOf(result, level)} />}
      <Tally {...ending} best={isFreshNext ? ending.best : ending.bestHere} />
      {result.assisted && <p class="soft">{shared.assisted}</p>}
      {!isRecorded && <p class="problem">{t.notRecorded}</p>}
      <div class="row extras">
        <CodeChip code={result.code} />
        <Button icon="eye" onPress={onWatch}>
          {t.watch}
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
          {next ? t.nextLevel : t.again}
        </Button>
        {(next || isFreshNext) && (
          <Button icon="restart" hint="restart" sound={null} onPress={onRestart}>
            {next ? t.again : t.sameField}
          </Button>
        )}
        {isStuck && (
          <Button icon="hint" hint="hint" onPress={onShowMe}>
            {t.showMe}
          </Button>
        )}
        <Button hint="back" onPress={onLeave}>
          {level ? t.map : t.menu}
        </Button>
        <Button onPress={openHub}>{common.close}</Button>
      </div>
    </Dialog>
  );
}
