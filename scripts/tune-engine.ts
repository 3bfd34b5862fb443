// Refits the tic-tac-toe engine's estimate to its own searches, and rewrites weights.json.
import { writeFileSync } from 'node:fs';
import { createRandom, seedFromText } from '../core/random';
import type { Position } from '../core/tictactoe/engine/position';
import { SHAPE_COUNT } from '../core/tictactoe/engine/shapes';
import { THREAT_COUNT, shapeOn } from '../core/tictactoe/engine/threats';
import { WEIGHTS, type SideWeights } from '../core/tictactoe/engine/weights';
import { regress, type Example } from './tune/regression';
import { sampleGame } from './tune/samples';

const toRow = ({ shapes, threats, once }: SideWeights): number[] => [
  ...shapes,
  ...threats,
  ...once,
];

function fromRow(row: number[]): SideWeights {
  const take = (count: number): number[] =>
    row.splice(0, count).map((weight) => Number(weight.toFixed(2)));
  return { shapes: take(SHAPE_COUNT), threats: take(THREAT_COUNT), once: take(THREAT_COUNT) };
}

/** How often each of a side's weights counts. A dead line and no threat are worth nothing. */
function amountsOf(position: Position, side: number): number[] {
  const shapes = new Array<number>(SHAPE_COUNT).fill(0);
  for (let slot = side; slot < position.patterns.length; slot += 2) {
    for (let axis = 0; axis < 4; axis++) {
      const shape = shapeOn(position.patterns[slot] ?? 0, axis);
      shapes[shape] = shape && (shapes[shape] ?? 0) + 1;
    }
  }
  const threats = Array.from(
    { length: THREAT_COUNT },
    (_, threat) => threat && position.count(side, threat),
  );
  return toRow({ shapes, threats, once: threats.map(Math.sign) });
}

const wanted = Number(process.argv[2]);
if (!Number.isInteger(wanted) || wanted < 1) {
  console.error('Usage: npx tsx scripts/tune-engine.ts POSITIONS');
  process.exit(2);
}

const random = createRandom(seedFromText(JSON.stringify(WEIGHTS)));
const examples: Example[] = [];
while (examples.length < wanted) {
  for (const { position, score } of sampleGame(random)) {
    const against = amountsOf(position, position.side ^ 1).map((amount) => -amount);
    examples.push({ amounts: [...amountsOf(position, position.side), ...against], score });
  }
}

const row = regress([...toRow(WEIGHTS.mover), ...toRow(WEIGHTS.waiter)], examples);
const file = new URL('../core/tictactoe/engine/weights.json', import.meta.url);
writeFileSync(file, JSON.stringify({ mover: fromRow(row), waiter: fromRow(row) }));
console.log(`Fitted to ${examples.length} positions. Run Prettier, and play new against old.`);
