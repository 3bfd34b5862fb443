import type Store from 'electron-store';
import type { OpenStore } from './storage/store-writer';

export const openStore: OpenStore = (options) => {
  // The bundler runs a required module on first use. That is the first write, not the launch.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { default: ElectronStore } = require('electron-store') as { default: typeof Store };
  return new ElectronStore(options);
};
