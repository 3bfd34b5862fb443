import { NEEDED_MARKS } from '../content/format/faults';
import { LIMITS } from '../content/format/limits';
import { countMarks } from '../content/format/read-layout';
import { goalOf, type FieldJob, type Layout } from '../sim/layout';
import { reachableCells } from '../sim/reach';
import { cellAt, placeOf, type Tile } from '../sim/terrain';
import { distance, inStartZone, least, WIDTH } from '../sim/units';
import { ALL_TILES, countLetter, letterAt, SOIL, withLetter, withoutLetter, isFree } from './tiles';

// What a job or a thing needs is put down for the maker.

/** Where each letter goes, if that is free. */
// prettier-ignore
const HOMES: Record<string, Tile[]> = {
  o: [[4, 3], [15, 8], [15, 3], [4, 8], [10, 1], [9, 10]],
  h: [[1, 5]], w: [[10, 2]], t: [[10, 2]], a: [[3, 8]], b: [[10, 10]], c: [[16, 8]], S: [[7, 5]],
};

/** What makes each job a good first field. */
const FIRST_TRY: Record<FieldJob, { spots: number; target: number }> = {
  gather: { spots: 0, target: 10 },
  ripen: { spots: 6, target: 18 },
  haul: { spots: 0, target: 10 },
  tend: { spots: 4, target: 8 },
  chicks: { spots: 6, target: 10 },
  market: { spots: 0, target: 12 },
};

const JOB_MARKS = 'hwtabc';

/** Puts a letter on the nearest tile that suits: empty soil that can be reached, if there is any. */
export function withLetterNear(layout: Layout, letter: string, wanted: Tile): Layout {
  if (countMarks(layout.map) >= LIMITS.marks.most) return layout;
  const reached = reachableCells(layout.map);
  const best = least(ALL_TILES, (tile) => {
    if (!isFree(layout, tile)) return Infinity;
    const place = placeOf(tile);
    const flaws = [
      inStartZone(place),
      letterAt(layout, tile) !== SOIL,
      !reached.has(cellAt(place)),
    ];
    return distance(place, placeOf(wanted)) + WIDTH * flaws.filter(Boolean).length;
  })!;
  return withLetter(layout, best, letter);
}

function withAtLeast(layout: Layout, letter: string, count: number): Layout {
  const homes = HOMES[letter]!.slice(countLetter(layout, letter), count);
  return homes.reduce((next, home) => withLetterNear(next, letter, home), layout);
}

/** The letters of which a layout must keep one. */
export function neededIn(layout: Layout): string {
  return NEEDED_MARKS[goalOf(layout)] + (/[RB]/.test(layout.map.join('')) ? 'S' : '');
}

export function completed(layout: Layout): Layout {
  return [...neededIn(layout)].reduce((next, letter) => withAtLeast(next, letter, 1), layout);
}

/** As many crops or chicks come at once as have been put down. */
export function withSpotsFilled(layout: Layout): Layout {
  const spots = Math.max(2, Math.min(countLetter(layout, 'o'), LIMITS.atOnce.most));
  return { ...layout, atOnce: layout.job === 'tend' ? 1 : spots };
}

export function withJob(layout: Layout, job: FieldJob): Layout {
  if (goalOf(layout) === job) return layout;
  const { spots, target } = FIRST_TRY[job];
  const needless = [...JOB_MARKS].filter((letter) => !NEEDED_MARKS[job].includes(letter));
  const cleared = [...needless, ...(job === 'market' ? ['o'] : [])].reduce(withoutLetter, layout);
  return withSpotsFilled(withAtLeast(completed({ ...cleared, job, target }), 'o', spots));
}
