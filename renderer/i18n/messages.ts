import { computed, effect, signal } from '@preact/signals';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../../core/settings';
import { language } from '../settings';
import { loadCatalogue, type Catalogue, type MessageKey } from './catalogues';
import { isolate } from './isolate';

export type { MessageKey };
type Values = Record<string, string | number | boolean | Date>;

interface Messages {
  language: Language;
  own: Catalogue;
  english: Catalogue;
  parsed: Map<MessageKey, IntlMessageFormat>;
}

const messages = signal<Messages>({ language: 'en', own: {}, english: {}, parsed: new Map() });

/** The language on screen. It follows the setting as soon as that language's file has loaded. */
export const shownLanguage = computed(() => messages.value.language);

// Every language falls back to English, so that need not wait until the language is known.
const englishLoaded = loadCatalogue('en');

async function show(wanted: Language): Promise<void> {
  const [own, english] = await Promise.all([loadCatalogue(wanted), englishLoaded]);
  if (wanted !== language.peek()) return;
  messages.value = { language: wanted, own, english, parsed: new Map() };
}

/** Resolves when the first language is ready. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve, reject) => {
    effect(() => void show(language.value).then(resolve, reject));
  });
}

/** A message of `assets/locales`. Whatever shows it is redrawn when the language changes. */
export function t(key: MessageKey, values?: Values): string {
  const { language: shown, own, english, parsed } = messages.value;
  const message = own[key] ?? english[key] ?? key;
  // Most messages are plain, and the first use of `Intl` is slow enough to delay the hub.
  if (!values) return message;

  const format =
    parsed.get(key) ??
    new IntlMessageFormat(message, key in own ? shown : 'en', undefined, { ignoreTag: true });
  parsed.set(key, format);
  const isolated = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? isolate(value) : value,
  ]);
  return String(format.format(Object.fromEntries(isolated)));
}
