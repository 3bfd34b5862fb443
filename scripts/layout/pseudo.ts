import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Language } from '../../core/settings';
import { launchArcade, type OpenApp } from '../drive/launch';
import { flatten } from '../messages/placeholders';
import { readCatalogue } from '../messages/read-catalogue';
import { ROOT } from '../setup/commands.js';

/** The app has no such language: in a copy of the build, it takes the place of this one. */
export const PSEUDO_STANDS_FOR: Language = 'de';

const ACCENTED: Record<string, string> = { a: 'à', e: 'é', i: 'ï', o: 'ô', u: 'ü' };

/** English with each vowel doubled, which makes it about a third longer. */
function stretched(message: string): string {
  const parts = parse(message, { ignoreTag: true });
  for (const part of flatten(parts).filter(isLiteralElement)) {
    part.value = part.value.replace(/[aeiou]/g, (vowel) => vowel + ACCENTED[vowel]);
  }
  return printAST(parts);
}

/** Starts a copy of the built app that speaks the pseudo-language. */
export async function launchPseudo(folder: string, flags: string[]): Promise<OpenApp> {
  const copy = mkdtempSync(join(tmpdir(), 'harvest-pseudo-'));
  for (const name of ['package.json', 'out']) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  const messages = Object.entries(readCatalogue('en')).map(([key, message]) => [
    key,
    stretched(message),
  ]);
  const chunks = join(copy, 'out/renderer/assets');
  const chunk = readdirSync(chunks).find((name) => name.startsWith(`${PSEUDO_STANDS_FOR}-`));
  if (!chunk) throw new Error(`The build has no chunk for ${PSEUDO_STANDS_FOR}.`);
  writeFileSync(
    join(chunks, chunk),
    `export default ${JSON.stringify(Object.fromEntries(messages))}`,
  );

  const app = await launchArcade(folder, flags, {}, copy);
  const remove = (): void => rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  return { ...app, close: () => app.close().finally(remove) };
}
