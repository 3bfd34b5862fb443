import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type english from '../../assets/locales/en.json';
import type { Language } from '../../core/settings';
import { ROOT } from '../setup/commands.js';

export type MessageKey = keyof typeof english;

export function readCatalogue(language: Language): Record<MessageKey, string> {
  return JSON.parse(readFileSync(join(ROOT, 'assets', 'locales', `${language}.json`), 'utf8'));
}
