import english from '../../assets/locales/en.json';
import type { Language } from '../../core/settings';

export type MessageKey = keyof typeof english;
export type Catalogue = Partial<Record<MessageKey, string>>;

/** Every language falls back to it, so it comes with the page. */
export const ENGLISH: Record<MessageKey, string> = english;

const OTHERS = import.meta.glob<Catalogue>(['../../assets/locales/*.json', '!**/en.json'], {
  import: 'default',
});

export async function loadCatalogue(language: Language): Promise<Catalogue> {
  return (await OTHERS[`../../assets/locales/${language}.json`]?.()) ?? ENGLISH;
}
