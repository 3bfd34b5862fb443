import { isLiteralElement, isPluralElement } from '@formatjs/icu-messageformat-parser';
import { partsOf, placeholdersOf } from './placeholders';

export type Catalogue = Record<string, string>;

function formFaults(language: string, message: string): string[] {
  const parts = partsOf(message);
  const [only] = parts;
  if (parts.length === 1 && only && isLiteralElement(only) && only.value !== message) {
    return ['has no placeholder and is shown as written, so it needs no escapes'];
  }
  return parts.filter(isPluralElement).flatMap(({ value, options, pluralType }) => {
    const { pluralCategories } = new Intl.PluralRules(language, {
      type: pluralType,
    }).resolvedOptions();
    const lacking = pluralCategories.filter((category) => !(category in options)).sort();
    return lacking.length > 0 ? [`lacks the forms ${lacking.join(', ')} of {${value}}`] : [];
  });
}

function placeholderFaults(message: string, english: string): string[] {
  const [own, wanted] = [placeholdersOf(message), placeholdersOf(english)];
  return [
    ...[...wanted].filter((name) => !own.has(name)).map((name) => `lacks {${name}}`),
    ...[...own].filter((name) => !wanted.has(name)).map((name) => `has an unknown {${name}}`),
  ];
}

function messageFaults(language: string, message?: string, english?: string): string[] {
  if (english === undefined) return ['is not in en.json'];
  if (!message) return ['is missing'];
  try {
    return [...formFaults(language, message), ...placeholderFaults(message, english)];
  } catch (error) {
    return [`is not an ICU message (${(error as Error).message})`];
  }
}

/** What is wrong with one language's file, by itself and beside the English one. */
export function catalogueFaults(language: string, own: Catalogue, english: Catalogue): string[] {
  return Object.keys({ ...english, ...own }).flatMap((key) =>
    messageFaults(language, own[key], english[key]).map(
      (fault) => `${language}.json: ${key} ${fault}`,
    ),
  );
}
