import type { Language } from '../../core/settings';
import { language } from '../settings';

/**
 * One module's strings in every language. English gives the shape, so a missing translation is a
 * type error. Reading a string reads the language, so whatever shows it is redrawn on a change.
 */
export function translations<Strings extends object>(
  byLanguage: { en: Strings } & Record<Language, NoInfer<Strings>>,
): Readonly<Strings> {
  return new Proxy(byLanguage.en, {
    get: (_english, key) => Reflect.get(byLanguage[language.value], key),
  });
}
