import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { createServices } from '../../../main/services';
import { openPlainStore } from '../../../scripts/durability/plain-store';
import { temporaryFolder } from '../../temporary-folder';

/** The real services. Give `services.folder` again to see what the next launch would. */
export function temporaryServices(folder = temporaryFolder(), options = { writeBehind: false }) {
  const services = createServices(folder, openPlainStore, options);
  onTestFinished(async () => {
    // Windows cannot remove the folder while a write in the background has a file open.
    await services.saved();
    await services.saved();
    services.close();
  });
  return services;
}

/** The real services on a new folder holding `files`, with ways to reach it behind their back. */
export function servicesWith(
  files: Record<string, string | Uint8Array> = {},
  options = { writeBehind: false },
) {
  const folder = temporaryFolder(files);
  const at = (name: string) => path.join(folder, name);
  return {
    ...temporaryServices(folder, options),
    at,
    text: (name: string) => fs.readFileSync(at(name), 'utf8'),
    edit: (name: string, content: string | Uint8Array) => fs.writeFileSync(at(name), content),
    relaunch: () => temporaryServices(folder),
  };
}
