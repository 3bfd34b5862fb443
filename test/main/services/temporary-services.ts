import Conf from 'conf';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createServices } from '../../../main/services';
import type { OpenStore } from '../../../main/storage/store-writer';

/** electron-store is `conf` with Electron's paths filled in; this needs no Electron. */
const openStore: OpenStore = ({ name, ...options }) => new Conf({ ...options, configName: name });

/** A new folder holding `files`, removed when the test ends. */
export function temporaryFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'harvest-arcade-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** The real services. Give `services.folder` again to see what the next launch would. */
export function temporaryServices(folder = temporaryFolder()) {
  const services = createServices(folder, openStore);
  onTestFinished(() => services.close());
  return services;
}
