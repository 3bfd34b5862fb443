import { createAutopilot, fly, parFor } from '../../core/harvest/autopilot';
import { fieldOf } from '../../core/harvest/field';
import { checkLevel } from '../../core/harvest/level-schema';
import { levelCode, LEVELS } from '../../core/harvest/levels';
import { LIVES } from '../../core/harvest/run';
import { secondsIn } from '../../core/harvest/units';

for (const level of LEVELS) {
  const faults = checkLevel(level);
  if (faults.length === 0) {
    const { run } = fly(fieldOf(levelCode(level)), createAutopilot());
    const won = run.outcome === 'won';
    const livesLost = LIVES - run.lives;
    console.log(JSON.stringify({ level: level.id, won, seconds: secondsIn(run.tick), livesLost }));
    if (!won || livesLost > 0) faults.push('the autopilot cannot win it unharmed');
    else if (level.par !== parFor(run.tick)) faults.push(`par should be ${parFor(run.tick)}`);
  }
  for (const fault of faults) console.error(`${level.id}: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
