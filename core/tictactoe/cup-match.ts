import type { Mark } from './board';
import { newMatch, type Match } from './match';

/** Room for a head start, and still over in about a minute. */
const CUP_RULES = { size: 6, line: 4 };
/** Between equals: here, unlike on the bigger board, moving first does not force a win. */
const LEVEL_RULES = { size: 5, line: 4 };
const CUP_HEAD_START = 2;

/** The game of a cup round. A side that alone is helped has the coach and a head start. */
export function cupMatch(x: string, o: string, helped: readonly Mark[]): Match {
  const [favoured] = helped;
  if (helped.length !== 1 || !favoured) {
    return { ...newMatch(x, o, LEVEL_RULES), training: helped.length > 0 };
  }
  const headStart = { mark: favoured, marks: CUP_HEAD_START };
  return { ...newMatch(x, o, CUP_RULES, headStart), coached: favoured, training: true };
}
