import { createInterface } from 'node:readline';
import manifest from '../../package.json';
import { Brain } from './gomocup-brain';

const brain = new Brain(manifest.version, () => performance.now());

for await (const line of createInterface({ input: process.stdin })) {
  const answer = brain.answer(line);
  if (answer !== undefined) console.log(answer);
  if (brain.ended) break;
}
process.stdin.destroy();
