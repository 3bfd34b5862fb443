// The process that is killed. It prints how many steps are done where the gateway would answer.
import fs from 'node:fs';
import { openStory, takeStep } from './story';

const [folder = '', firstStep] = process.argv.slice(2);
const acknowledge = (steps: number): number => fs.writeSync(1, `${steps}\n`);

// From here on it may be killed, also while it recovers from the last time.
acknowledge(Number(firstStep));
const story = openStory(folder);
for (let step = Number(firstStep); ; step++) {
  takeStep(story, step);
  await story.services.saved();
  acknowledge(step + 1);
}
