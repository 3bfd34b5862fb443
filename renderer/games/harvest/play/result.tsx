import type { ComponentProps, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import hand from '../../../../assets/common/hand.svg';
import type { Level } from '../../../../core/harvest/sim/layout';
import { levelAfter } from '../../../../core/harvest/content/levels';
import { checkpointOf, missedByOne } from '../../../../core/harvest/progress/onward';
import { compareResults, counts } from '../../../../core/harvest/progress/results';
import { toBeat } from '../../../../core/harvest/progress/rivals';
import { ResultCard } from '../../../app/round/result-card';
import { isUnsaved } from '../../../app/round/unsaved';
import { hasSunSet } from '../../../app/sunset';
import { play } from '../../../audio/speaker';
import { t } from '../../../i18n/messages';
import { Button } from '../../../ui/controls/button';
import { Confetti } from '../../../ui/pictures/confetti';
import { AssistedMark } from '../assisted-mark';
import { competitorIn } from '../seats';
import { picture } from '../pictures';
import { SeatsPicture } from './seats-picture';
import { DialogKeys } from './dialog-keys';
import type { ShownEnding } from './ending';
import type { FieldRound } from './field-round';
import { ResultDetails } from './result-details';
import { ToBeat } from './to-beat';
import type { ShownRival } from './rivals';

interface ResultProps {
  ending: ShownEnding;
  round: FieldRound;
  rivals: ShownRival[];
  /** Going on leads to a new field, so the same one is offered beside it. */
  isFreshNext: boolean;
  /** It is a maker's try, and going on leads back to the maker. */
  isTry: boolean;
  onGoOn: () => void;
  onRestart: () => void;
  onEasier: () => void;
  onSkip: (level: Level) => void;
  onPass: ((name: string) => void) | undefined;
  onWatch: () => void;
  onShowMe: () => void;
  onLeave: () => void;
}

function titleOf({ result: { mode, outcome } }: ShownEnding): string {
  if (outcome === 'won') return t('harvest.result.won');
  if (mode === 'endless' || outcome === 'ended') return t('harvest.result.over');
  return t(`harvest.result.lost.${outcome}`);
}

/** How far the run got. A level that was won has its stars to say so. */
function lineOf({ recording: { run }, stars }: ShownEnding): string | undefined {
  const { score, target } = run;
  if (stars !== undefined) return undefined;
  if (target === null) return t('harvest.result.points', { score });
  if (run.outcome === 'won') return t('harvest.result.allPicked', { count: target });
  return missedByOne(run)
    ? t('harvest.result.oneMore', { score, target })
    : t('harvest.result.count', { score, target });
}

/** The one thing to be proud of, or else whom there is to beat. Only a stored run is a record. */
function Standing({ ending, round, rivals }: ResultProps): VNode | null {
  const { result, verdict } = ending;
  const { isStored, seats } = round.life;
  if (isUnsaved(round.life)) return <p class="problem">{t('harvest.result.notSaved')}</p>;
  const name = competitorIn(seats);
  if (!isStored || !name || result.apart || !counts(result)) return null;

  const old = verdict.before.bestHere;
  const passed = rivals.find(
    (rival) =>
      rival.name !== name &&
      compareResults(result, rival.result) < 0 &&
      (!old || compareResults(old, rival.result) >= 0),
  );
  if (passed) return <b class="beaten">{t('harvest.result.passed', { name: passed.name })}</b>;
  if (verdict.beaten === 'record') return <b class="beaten">{t('harvest.result.record')}</b>;
  if (verdict.beaten) return <b class="beaten">{t('harvest.result.fieldRecord')}</b>;
  const ahead = rivals.find((rival) => rival.name === toBeat(rivals, name)?.name);
  return ahead && result.mode === 'endless' ? <ToBeat rival={ahead} score={result.score} /> : null;
}

/** After two losses: an easier try, a look at how it is done, or the way past. */
function Help({ ending, onEasier, onShowMe, onSkip }: ResultProps): VNode {
  const { field, setup } = ending.recording.run;
  const { level } = field;
  return (
    <div class="picture-choices" role="group" aria-label={t('harvest.result.wayOn')}>
      {(setup.ease === 'none' || !level) && (
        <Button sound={null} onPress={onEasier}>
          <img src={picture('snail')} alt="" />
          {t('harvest.result.easier')}
        </Button>
      )}
      {level && (
        <Button onPress={onShowMe}>
          <img src={hand} alt="" />
          {t('harvest.play.showMe')}
        </Button>
      )}
      {level && levelAfter(level) && (
        <Button onPress={() => onSkip(level)}>
          <img src={picture('hop')} alt="" />
          {t('harvest.result.skip')}
        </Button>
      )}
    </div>
  );
}

type Ways = Pick<ComponentProps<typeof ResultCard>, 'main' | 'second'>;

function waysOn({ ending, isFreshNext, isTry, onGoOn, onRestart }: ResultProps): Ways {
  const { run } = ending.recording;
  const main = { hint: 'start', onPress: onGoOn } as const;
  const second = { icon: 'restart', hint: 'restart', onPress: onRestart } as const;
  if (isTry) {
    return {
      main: { ...main, icon: 'edit', text: t('harvest.make.change') },
      second: { ...second, text: t('harvest.result.again') },
    };
  }
  if (ending.stars !== undefined) {
    return {
      main: { ...main, text: t('harvest.result.next') },
      second: { ...second, text: t('harvest.result.again') },
    };
  }
  if (checkpointOf(run)) {
    return {
      main: { ...main, text: t('harvest.play.resume') },
      second: { ...second, text: t('harvest.play.restart') },
    };
  }
  return {
    main: { ...main, icon: 'restart', text: t('harvest.result.again') },
    second: isFreshNext ? { ...second, text: t('harvest.result.sameField') } : undefined,
  };
}

export function Result(props: ResultProps): VNode {
  const { ending, round, onGoOn, onRestart, onPass, onShowMe, onLeave } = props;
  const { result, verdict, recording, stars } = ending;
  const { level } = recording.run.field;
  const isWon = result.outcome === 'won';
  const isRecord = round.life.isStored && verdict.beaten !== undefined;
  useEffect(() => void (isRecord && play('record')), [isRecord]);
  const isGlad = isWon || isRecord;
  const pose = isGlad ? 'cheer' : result.mode === 'endless' ? 'front' : 'hurt';
  const line = lineOf(ending);

  return (
    <ResultCard
      class="harvest-result"
      title={titleOf(ending)}
      picture={<SeatsPicture seats={round.life.seats} pose={pose} />}
      stars={stars}
      isWon={isGlad}
      {...waysOn(props)}
      homeText={result.mode === 'classic' ? t('common.close') : undefined}
      onBack={onLeave}
      onPass={onPass}
      more={<ResultDetails {...props} />}
    >
      {!hasSunSet.value && (
        <DialogKeys start={onGoOn} restart={onRestart} hint={level && onShowMe} />
      )}
      {isGlad && <Confetti />}
      {line && <p class="line">{line}</p>}
      {result.acorn && <img class="acorn" src={picture('acorn')} alt={t('harvest.acorn')} />}
      <AssistedMark when={result.assisted} />
      <Standing {...props} />
      {ending.needsHelp && !hasSunSet.value && <Help {...props} />}
    </ResultCard>
  );
}
