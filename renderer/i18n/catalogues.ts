import type english from '../../assets/locales/en.json';
import type { Language } from '../../core/settings';

export type MessageKey = keyof typeof english;
export type Catalogue = Partial<Record<MessageKey, string>>;

const FILES = import.meta.glob<Catalogue>('../../assets/locales/*.json', { import: 'default' });

export async function loadCatalogue(language: Language): Promise<Catalogue> {
  return (await FILES[`../../assets/locales/${language}.json`]?.()) ?? {};
}
