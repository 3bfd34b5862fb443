import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { createRandom } from '../../core/random';
import { MOVE_LETTERS } from '../../core/rps/oracle/odds';
import { Oracle } from '../../core/rps/oracle/oracle';

const random = createRandom(randomInt(2 ** 32));
let oracle = new Oracle();
let lastMove: number | undefined;
let lineNumber = 0;

// A referee that hangs up has ended the match.
process.stdout.on('error', () => process.exit());

for await (const line of createInterface({ input: process.stdin })) {
  lineNumber++;
  const word = line.trim().toUpperCase();
  const theirMove = MOVE_LETTERS.indexOf(word);

  if (word === 'NEW') {
    oracle = new Oracle();
    lastMove = oracle.choose(random);
  } else if (theirMove >= 0) {
    // Without an opening `new`, the Oracle's side of the first round is unknown: any move will do.
    oracle.observe(lastMove ?? oracle.choose(random), theirMove);
    lastMove = oracle.choose(random);
  } else {
    // Still one answer to a line, so that the referee stays in step.
    console.error(
      `Line ${lineNumber}: expected new, R, P or S, not ${JSON.stringify(line.slice(0, 40))}.`,
    );
    process.exitCode = 1;
    lastMove ??= oracle.choose(random);
  }
  console.log(MOVE_LETTERS[lastMove]);
}
