import type english from '../../assets/locales/en.json';
import type data from '../../assets/locales/draft/data.en.json';
import type farm from '../../assets/locales/draft/farm.en.json';
import type together from '../../assets/locales/draft/together.en.json';
import type field from '../../assets/locales/draft/field.en.json';
import type harvest from '../../assets/locales/draft/harvest.en.json';
import type rps from '../../assets/locales/draft/rps.en.json';
import type shell from '../../assets/locales/draft/shell.en.json';
import type tictactoe from '../../assets/locales/draft/tictactoe.en.json';
import type { Language } from '../../core/settings';

export type MessageKey = keyof (typeof english &
  typeof data &
  typeof farm &
  typeof field &
  typeof together &
  typeof harvest &
  typeof rps &
  typeof shell &
  typeof tictactoe);
export type Catalogue = Partial<Record<MessageKey, string>>;

const FILES = import.meta.glob<Catalogue>('../../assets/locales/**/*.json', { import: 'default' });

export async function loadCatalogue(language: Language): Promise<Catalogue> {
  const parts = Object.entries(FILES).filter(([file]) => file.endsWith(`${language}.json`));
  return Object.assign({}, ...(await Promise.all(parts.map(([, load]) => load()))));
}
