import Store from 'electron-store';
import type { OpenStore } from './storage/store-writer';

export const openStore: OpenStore = (options) => new Store(options);
