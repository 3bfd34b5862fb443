import { renamedInParty, type Party } from '../../party/seats';
import { withCupRound, type CupRoundResult } from '../cups';
import type { Family } from '../family';
import { isRemembered } from '../players';
import { presentName } from '../renaming';
import { withAdded } from '../tables';
import type { Crediting, Keeping } from './crediting';
import { harvestCrediting, harvestKeeping, type HarvestEnded, type HarvestLeft } from './harvest';
import {
  rpsCrediting,
  rpsKeeping,
  rpsPartyCrediting,
  type RpsPartyPlayed,
  type RpsPlayed,
} from './rps';
import {
  boardCrediting,
  boardKeeping,
  cupBoardsCrediting,
  puzzleCrediting,
  puzzleKeeping,
  type BoardPlayed,
  type CupBoardsPlayed,
  type PuzzleTried,
} from './tictactoe';

interface EndedKinds {
  harvest: HarvestEnded;
  rps: RpsPlayed;
  'rps-party': RpsPartyPlayed;
  tictactoe: BoardPlayed;
  'cup-boards': CupBoardsPlayed;
  puzzle: PuzzleTried;
}

interface LeftKinds {
  harvest: HarvestLeft;
  rps: RpsPlayed;
  tictactoe: BoardPlayed;
  puzzle: PuzzleTried;
}

const CREDITING: { [Kind in keyof EndedKinds]: Crediting<EndedKinds[Kind]> } = {
  harvest: harvestCrediting,
  rps: rpsCrediting,
  'rps-party': rpsPartyCrediting,
  tictactoe: boardCrediting,
  'cup-boards': cupBoardsCrediting,
  puzzle: puzzleCrediting,
};

const KEEPING: { [Kind in keyof LeftKinds]: Keeping<LeftKinds[Kind]> } = {
  harvest: harvestKeeping,
  rps: rpsKeeping,
  tictactoe: boardKeeping,
  puzzle: puzzleKeeping,
};

type OneOf<Kinds> = { [Kind in keyof Kinds]: { kind: Kind } & Kinds[Kind] }[keyof Kinds];

/** What a finished round leaves behind, and what an unfinished one does. */
export type EndedRecording = OneOf<EndedKinds>;
export type LeftRecording = OneOf<LeftKinds>;

export interface RoundEnded {
  type: 'round-ended';
  id: string;
  /** As they were when it began. */
  seats: Party;
  recording: EndedRecording;
  /** Milliseconds since 1970: now, and the next morning, when the evening's tallies are forgotten. */
  at: number;
  until: number;
  cup?: CupRoundResult;
}

export interface RoundLeft {
  type: 'round-kept' | 'round-dropped';
  seats: Party;
  recording: LeftRecording;
}

const IDS_KEPT = 200;

/** A round outlasts a rename or a deletion. */
function asOfNow<Recording>(
  family: Family,
  round: { seats: Party; recording: Recording },
  { renamed }: Pick<Crediting<Recording>, 'renamed'>,
): { seats: Party; recording: Recording } {
  const change = (name: string): string | null =>
    isRemembered(family, presentName(family, name)) ? presentName(family, name) : null;
  return {
    seats: renamedInParty(round.seats, change),
    recording: renamed?.(round.recording, change) ?? round.recording,
  };
}

/** The only code that credits anything. */
export function withRoundEnded(family: Family, round: RoundEnded): Family {
  const { id, at, until, cup } = round;
  if (family.counted.includes(id)) return family;
  const rules = CREDITING[round.recording.kind] as Crediting<EndedRecording>;
  const { seats, recording } = asOfNow(family, round, rules);
  const feats = rules.feats(recording, seats);
  const tallies = seats.flatMap(({ player: name }, seat) => {
    const { won = false, stars = 0, points = 0 } = feats[seat] ?? {};
    const tally = { game: rules.game, until, rounds: 1, wins: Number(won), stars, points };
    return name === null ? [] : { name, ...tally };
  });
  const noted = {
    ...family,
    counted: [...family.counted, id].slice(-IDS_KEPT),
    tallies: family.tallies.filter((tally) => tally.until === until),
  };
  const facts = { id, at, seats, isInCup: cup !== undefined };
  const credited = rules.credit(withAdded(noted, 'tallies', tallies), recording, facts);
  return cup ? withCupRound(credited, cup) : credited;
}

export function withRoundLeft(family: Family, round: RoundLeft): Family {
  const rules = KEEPING[round.recording.kind] as Keeping<LeftRecording>;
  const { seats, recording } = asOfNow(family, round, rules);
  return rules[round.type === 'round-kept' ? 'keep' : 'drop'](family, recording, seats);
}
