import { createAutopilot, fly, type Pilot } from '../../core/harvest/autopilot';
import { fieldOf } from '../../core/harvest/field';
import { emptyProgress, withRun, type Progress } from '../../core/harvest/progress';
import { recordingOf } from '../../core/harvest/replay';

interface Played {
  code: string;
  pilot?: Pilot;
  assisted?: boolean;
}

/** The progress of someone who has played these fields, by default as the autopilot does. */
export function progressAfter(runs: readonly Played[]): Progress {
  return runs.reduce((progress, { code, pilot = createAutopilot(), assisted = false }) => {
    const { run, commands } = fly(fieldOf(code), pilot);
    return withRun(progress, recordingOf(run, commands, assisted));
  }, emptyProgress());
}

/** The files of a data folder in which these players have this progress. */
export function filesWith(everyone: Record<string, Progress>): Record<string, string> {
  const players = Object.entries(everyone).map(([name, data]) => ({ name, data }));
  return {
    'players.ini': players.map(({ name }) => `[${name}]\nfirst_time = False\n`).join(''),
    'progress-harvest.json': JSON.stringify({ version: 2, players }),
  };
}
