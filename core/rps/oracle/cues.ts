import { rotate, type Move } from './odds';
import type { Seat } from './seat';

/** One way of telling situations apart, and the move from which the next is measured in them. */
export interface Cue {
  situations: number;
  situation: (seat: Seat) => number;
  anchor: (seat: Seat) => Move;
}

/** Something to note about a past round, as one of `kinds` symbols. */
interface Trait {
  kinds: number;
  of: (seat: Seat, ago: number) => number;
}

const trait = (of: Trait['of']): Trait => ({ kinds: 3, of });
const both = (first: Trait, second: Trait): Trait => ({
  kinds: first.kinds * second.kinds,
  of: (seat, ago) => first.of(seat, ago) * second.kinds + second.of(seat, ago),
});

const own = trait((seat, ago) => seat.own(ago));
const other = trait((seat, ago) => seat.other(ago));
const shift = trait((seat, ago) => rotate(seat.own(ago), -seat.own(ago + 1)));
const otherShift = trait((seat, ago) => rotate(seat.other(ago), -seat.other(ago + 1)));
const outcome = trait((seat, ago) => rotate(seat.own(ago), -seat.other(ago)));

const LONGEST_RUN = 16;

const fixed = (): Move => 0;
const lastOwn = (seat: Seat): Move => seat.own(1);

/** The move that a side gave up for its present one. */
function lastLeft(seat: Seat): Move {
  let ago = 2;
  while (ago < LONGEST_RUN && seat.own(ago) === seat.own(1)) ago++;
  return seat.own(ago);
}

/** A cue for each given number of past rounds. */
function recent({ kinds, of }: Trait, depths: number[], anchor: Cue['anchor']): Cue[] {
  return depths.map((depth) => ({
    situations: kinds ** depth,
    situation: (seat) => {
      let key = 0;
      for (let ago = 1; ago <= depth; ago++) key = key * kinds + of(seat, ago);
      return key;
    },
    anchor,
  }));
}

const always = (anchor: Cue['anchor']): Cue => ({ situations: 1, situation: () => 0, anchor });

function rhythm(period: number, anchor: Cue['anchor']): Cue {
  return { situations: period, situation: (seat) => seat.turn % period, anchor };
}

/** A side's own moves and changes of move: where people give most away. */
export const SELF_CUES = [
  ...recent(own, [0, 1, 2, 3, 4], fixed),
  ...recent(shift, [0, 1, 2, 3, 4], lastOwn),
  always(lastLeft),
  always((seat) => rotate(-seat.own(1), -lastLeft(seat))),
];

/** How a side answers the other. */
export const REPLY_CUES = [
  ...recent(other, [1, 2, 3], fixed),
  ...recent(both(own, other), [1, 2, 3], fixed),
  ...recent(outcome, [1, 2, 3], lastOwn),
  ...recent(both(shift, outcome), [1, 2], lastOwn),
  ...recent(otherShift, [0, 1, 2], (seat) => seat.other(1)),
];

/** Delays, sums and rhythms: the stuff of programs rather than people. */
export const MECHANICAL_CUES = [
  ...[2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((ago) => [
    always((seat) => seat.own(ago)),
    always((seat) => seat.other(ago)),
  ]),
  always((seat) => rotate(seat.own(1), seat.other(1))),
  always((seat) => rotate(-seat.own(1), -seat.other(1))),
  always((seat) => rotate(seat.own(1), seat.own(2))),
  always((seat) => rotate(seat.other(1), seat.other(2))),
  ...[2, 3, 4, 5, 6].flatMap((period) => [rhythm(period, fixed), rhythm(period, lastOwn)]),
];

/** What a program is likely to count about its opponent. */
export const WATCHED_CUES = [
  ...recent(own, [0, 1, 2, 3, 4, 5], fixed),
  ...recent(other, [1, 2], fixed),
  ...recent(both(own, other), [1, 2, 3], fixed),
  ...recent(shift, [0, 1], lastOwn),
  ...recent(outcome, [1], lastOwn),
];

/** Ever deeper contexts of one kind each. */
export const CUE_CHAINS = [
  recent(own, [0, 1, 2, 3, 4, 5, 6], fixed),
  recent(other, [0, 1, 2, 3, 4, 5], fixed),
  recent(both(own, other), [0, 1, 2, 3, 4], fixed),
];
