import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seedFullFarm } from '../../drive/farm';
import { exitOf, startApp } from '../../package/drive';
import { executableOf } from '../../package/locations';
import { type Figure, median } from '../figure';
import { attachToPage } from './devtools-pipe';
import { appFolder, emptyWindowFolder, withDataFolder } from './packaged';
import { cpuSeconds, memoryMegabytes } from './processes';

const ROUNDS = 11;
/** Long enough for whatever the hub loads in the background. */
const SETTLE_MS = 3000;

/** The time at which the first frame with the hub in it has been drawn. */
const WHEN_HUB_IS_DRAWN = `new Promise((resolve) => {
  const check = () => document.body?.dataset.screen === 'hub' &&
    requestAnimationFrame(() => scheduler.postTask(() => resolve(Date.now()), { priority: 'user-blocking' }));
  new MutationObserver(check).observe(document, { subtree: true, childList: true, attributeFilter: ['data-screen'] });
  check();
})`;

interface Launch {
  milliseconds: number;
  cpuMilliseconds: number;
  megabytes: number;
}

async function launch(folder: string, data: string): Promise<Launch> {
  const args = ['--remote-debugging-pipe', `--data-dir=${data}`, '--player=Ann', '--lang=en'];
  const start = Date.now();
  const app = startApp(executableOf(folder), args, {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    timeout: 60_000,
  });
  try {
    const evaluate = await attachToPage(app);
    let drawn;
    // The blank page that a window starts with is replaced, and gives no answer.
    while (typeof drawn !== 'number') drawn = await evaluate(WHEN_HUB_IS_DRAWN);
    const pid = process.platform === 'linux' ? app.pid : undefined;
    const cpuMilliseconds = pid ? cpuSeconds(pid) * 1000 : NaN;
    await sleep(SETTLE_MS);
    return {
      milliseconds: drawn - start,
      cpuMilliseconds,
      megabytes: pid ? memoryMegabytes(pid) : NaN,
    };
  } finally {
    app.kill();
    await exitOf(app);
  }
}

export async function launchFigures(): Promise<Figure[]> {
  const folders = {
    app: await appFolder(),
    farm: await appFolder(),
    empty: await emptyWindowFolder(),
  };
  const launches = { app: [] as Launch[], farm: [] as Launch[], empty: [] as Launch[] };
  await withDataFolder(async (data) => {
    mkdirSync(join(data, 'farm'));
    seedFullFarm(join(data, 'farm'), 'Ann');
    // Round 0 fills the disk cache and creates the player.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const kind of ['empty', 'app', 'farm'] as const) {
        const measured = await launch(folders[kind], join(data, kind));
        if (round > 0) launches[kind].push(measured);
      }
    }
  });

  const ratio = (
    name: string,
    kind: 'app' | 'farm',
    key: keyof Launch,
    unit: string,
    limit?: number,
  ): Figure => {
    const app = median(launches[kind].map((each) => each[key]));
    const empty = median(launches.empty.map((each) => each[key]));
    if (Number.isNaN(app)) return { name, measured: 'measured on Linux only' };
    return {
      name,
      measured: `${(app / empty).toFixed(2)}× the empty window (${app.toFixed(0)} and ${empty.toFixed(0)} ${unit})`,
      target: limit ? { text: `≤ ${limit}×`, met: app / empty <= limit } : undefined,
    };
  };
  return [
    ratio('Launch until the hub takes input', 'app', 'milliseconds', 'ms', 1.3),
    ratio('CPU time of that launch', 'app', 'cpuMilliseconds', 'ms'),
    ratio('Memory on the hub', 'app', 'megabytes', 'MB', 1.35),
    ratio('Launch with a full farm', 'farm', 'milliseconds', 'ms', 1.25),
    ratio('Memory with a full farm', 'farm', 'megabytes', 'MB', 1.35),
  ];
}
