import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import type { Services } from '../../../main/services';
import { createHarvest } from '../../../main/services/harvest';
import { createRps } from '../../../main/services/rps';
import { createTictactoe } from '../../../main/services/tictactoe';
import { offerFile } from '../../../main/storage/offered-file';
import { temporaryFolder } from '../../temporary-folder';
import { temporaryServices } from './temporary-services';

// The first release's services wrote the folder and the backup. shown.json is what they then gave.
const SAMPLES = path.join(import.meta.dirname, 'samples/first-release');
const SHOWN = JSON.parse(fs.readFileSync(path.join(SAMPLES, 'shown.json'), 'utf8'));

function launch(services: Services) {
  const [harvest, rps, tictactoe] = [
    createHarvest(services),
    createRps(services),
    createTictactoe(services),
  ];
  services.watch();
  return () => ({
    players: services.players.list(),
    settings: services.settings.get(),
    scores: services.scores.table(),
    saves: services.saves.list('Пётр'),
    progress: services.players.list().map(({ name }) => ({
      name,
      harvest: harvest.progress(name),
      rps: rps.progress(name),
      tictactoe: tictactoe.progress(name),
    })),
    notices: services.notices(),
  });
}

test('a data folder of the first release opens whole, at the first launch and the next', async () => {
  const folder = temporaryFolder();
  fs.cpSync(path.join(SAMPLES, 'folder'), folder, { recursive: true });
  for (let launches = 0; launches < 2; launches++) {
    const services = temporaryServices(folder, { writeBehind: true });
    expect(launch(services)()).toMatchObject({ ...SHOWN, notices: [] });
    await services.saved();
    services.close();
  }
});

test('a backup of the first release restores whole', async () => {
  const services = temporaryServices();
  const shown = launch(services);
  const backup = offerFile(path.join(SAMPLES, 'backup.json'));
  expect((await services.backups()).restore(backup).ok).toBe(true);
  expect(shown()).toMatchObject({ ...SHOWN, notices: [] });
});
