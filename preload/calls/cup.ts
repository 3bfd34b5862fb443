import type { Cup, Entrant } from '../../core/cup/cup';
import type { CupBook } from '../../core/cup/records';
import { call } from './call';

export const cupCalls = {
  cups: call<undefined, CupBook>(),
  cupBegan: call<{ entrants: Entrant[]; seed: number }, Cup>(),
  /** Gives the cup as it then stands, or `null` if that round is not the one that is due. */
  cupRoundEnded: call<{ round: number; points: number[] }, Cup | null>(),
};
