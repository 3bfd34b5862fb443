/// <reference types="vite/types/importMeta.d.ts" />
import { readFileSync } from 'node:fs';
import type english from '../assets/locales/en.json';
import type data from '../assets/locales/draft/data.en.json';
import type harvest from '../assets/locales/draft/harvest.en.json';
import type main from '../assets/locales/draft/main.en.json';
import type { Language } from '../core/settings';

type MessageKey = keyof (typeof english & typeof data & typeof harvest & typeof main);
type Catalogue = Partial<Record<MessageKey, string>>;

/** Paths only: a file is read when its language is first asked for. */
const FILES = import.meta.glob<string>('../assets/locales/**/*.json', {
  query: '?asset',
  import: 'default',
  eager: true,
});
const catalogues: Partial<Record<Language, Catalogue>> = {};

function catalogueOf(language: Language): Catalogue {
  const parts = Object.entries(FILES).filter(([file]) => file.endsWith(`${language}.json`));
  return (catalogues[language] ??= Object.assign(
    {},
    ...parts.map(([, path]) => JSON.parse(readFileSync(path, 'utf8'))),
  ));
}

/** The plain messages of `assets/locales`, for menus and the system's dialogs. */
export function messagesIn(language: Language): (key: MessageKey) => string {
  return (key) => catalogueOf(language)[key] ?? catalogueOf('en')[key] ?? key;
}

/** The same, for messages with values. The formatter loads only now, to keep it out of start-up. */
export async function formatterIn(
  language: Language,
): Promise<(key: MessageKey, values?: Record<string, string | number>) => string> {
  const { IntlMessageFormat } = await import('intl-messageformat');
  const plain = messagesIn(language);
  return (key, values) => {
    const writtenIn = key in catalogueOf(language) ? language : 'en';
    const message = new IntlMessageFormat(plain(key), writtenIn, undefined, { ignoreTag: true });
    return String(message.format(values));
  };
}
