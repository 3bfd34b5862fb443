// Refits the tic-tac-toe engine's weights to its own games: npx tsx scripts/tune-engine.ts GAMES
import { writeFileSync } from 'node:fs';
import { createRandom, nextFloat, seedFromText } from '../core/random';
import { WEIGHTS } from '../core/tictactoe/engine/weights';
import { fit } from './tune/fit';
import { selfPlay } from './tune/self-play';

const games = Number(process.argv[2]);
if (!Number.isInteger(games) || games < 1) {
  console.error('Usage: npx tsx scripts/tune-engine.ts GAMES');
  process.exit(2);
}

const seed = seedFromText(JSON.stringify(WEIGHTS));
const random = createRandom(seed);
const samples = Array.from({ length: games }, (_, game) => selfPlay(seed + game))
  .flat()
  .map((sample) => ({ sample, order: nextFloat(random) }))
  .sort((a, b) => a.order - b.order)
  .map(({ sample }) => sample);

const file = new URL('../core/tictactoe/engine/weights.json', import.meta.url);
writeFileSync(file, JSON.stringify(fit(WEIGHTS, samples)));
console.log(`Fitted to ${samples.length} positions. Run Prettier, and play new against old.`);
