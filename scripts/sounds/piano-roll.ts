import {
  arrangeBar,
  barCount,
  BARS_IN_SECTION,
  barSeconds,
  type ScoredNote,
} from '../../renderer/audio/score/arrange';
import type { Tune } from '../../renderer/audio/score/tune';

const WIDTH = 1800;
const ROW = 5;
const HIGHEST = 38;
/** Percussion has rows of its own, under the bass. */
const STROKE_ROWS: Record<string, number> = { shaker: -27, brush: -28, block: -29, drum: -30 };
const HEIGHT = (HIGHEST + 32) * ROW;
const COLOURS: Record<ScoredNote['role'], string> = {
  melody: '#c22',
  accompaniment: '#357',
  hurry: '#e9a23b',
  combo: '#8c8',
};

/** A picture of one round of a tune, in SVG: time runs to the right, and pitch upwards. */
export function pianoRoll(tune: Tune): string {
  const barWidth = WIDTH / barCount(tune);
  const perSecond = barWidth / barSeconds(tune);
  const box = (x: number, y: number, width: number, height: number, fill: string): string =>
    `<rect x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${height}" fill="${fill}"/>`;

  const bars = Array.from({ length: barCount(tune) }, (_, bar) => [
    box(bar * barWidth, 0, 1, HEIGHT, bar % BARS_IN_SECTION === 0 ? '#555' : '#ddd'),
    ...arrangeBar(tune, bar).map(({ instrument, pitch, at, seconds, role }) => {
      const strokeRow = STROKE_ROWS[instrument];
      const y = (HIGHEST - (strokeRow ?? pitch)) * ROW;
      const width = strokeRow ? 2 : seconds * perSecond;
      return box(bar * barWidth + at * perSecond, y, width, ROW - 1, COLOURS[role]);
    }),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">`,
    box(0, 0, WIDTH, HEIGHT, '#fff'),
    ...bars.flat(),
    '</svg>\n',
  ].join('\n');
}
