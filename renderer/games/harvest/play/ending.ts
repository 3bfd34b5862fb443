import type { Deed } from '../../../../core/evening';
import { endsCampaign } from '../../../../core/harvest/earned';
import type { Level, Place, Season } from '../../../../core/harvest/layout';
import { levelAfter } from '../../../../core/harvest/levels';
import { isStruggling } from '../../../../core/harvest/onward';
import {
  resultOf,
  starsOf,
  type Progress,
  type RunResult,
} from '../../../../core/harvest/progress';
import type { Recording } from '../../../../core/harvest/replay';
import { judge, type Verdict } from '../../../../core/harvest/verdict';
import type { Crew } from '../crew';
import { landOf } from '../lands';
import type { Keeping } from './keeping';

/** All that the result card tells of a run. */
export interface Ending {
  recording: Recording;
  result: RunResult;
  verdict: Verdict;
  /** Of three, for a level that was won. */
  stars: number | undefined;
  deeds: Deed[];
  /** What the win brings to an end, which has a scene of its own. */
  closes: Season | Place | 'year' | undefined;
  /** The field has now been lost twice in a row. */
  needsHelp: boolean;
  /** Unset until the main process has answered. */
  keeping?: Keeping;
}

function closedBy(level: Level, progress: Progress): Ending['closes'] {
  if (endsCampaign(progress, level)) return 'year';
  const next = levelAfter(level);
  return next && landOf(next) === landOf(level) ? undefined : landOf(level);
}

/** Classic's field changes with every try, so its losses are counted by the mode. */
function isLosingClassic({ recent }: Progress): boolean {
  const lastTwo = recent.filter(({ mode }) => mode === 'classic').slice(-2);
  return lastTwo.length === 2 && lastTwo.every(({ outcome }) => outcome !== 'won');
}

/** `before` and `after` are the player's progress without this run and with it. */
export function endingOf(
  recording: Recording,
  crew: Crew,
  { before, after }: { before: Progress; after: Progress },
): Ending {
  const result = resultOf(recording);
  const { level, mode, code } = recording.run.field;
  const won = result.outcome === 'won';
  const stars = level && won ? starsOf(result, level).filter(Boolean).length : undefined;
  const points = mode === 'endless' ? result.score : undefined;
  return {
    ...{ recording, result, stars },
    verdict: judge(result, before),
    deeds: crew.flatMap(({ player }) =>
      player ? { game: 'harvest' as const, name: player.name, won, stars, points } : [],
    ),
    closes: level && won ? closedBy(level, before) : undefined,
    needsHelp: !won && (mode === 'classic' ? isLosingClassic(after) : isStruggling(after, code)),
  };
}
