import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../core/settings';
import { catalogueFaults, type Catalogue } from './messages/catalogue-faults';
import { usageFaults } from './messages/usage-faults';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));

const catalogueOf = (language: string): Catalogue =>
  JSON.parse(readFileSync(`assets/locales/${language}.json`, 'utf8'));

const english = catalogueOf('en');
const sources = ['main', 'renderer']
  .flatMap(filesIn)
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => [file, readFileSync(file, 'utf8')]);

const malformed = LANGUAGES.flatMap((code) => catalogueFaults(code, catalogueOf(code), english));
const faults = malformed.length > 0 ? malformed : usageFaults(Object.fromEntries(sources), english);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
