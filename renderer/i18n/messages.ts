import { computed, effect, signal } from '@preact/signals';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../../core/settings';
import { language } from '../settings';
import { ENGLISH, loadCatalogue, type Catalogue, type MessageKey } from './catalogues';
import { isolate } from './isolate';

export type { MessageKey };
type Values = Record<string, string | number | boolean | Date>;

interface Messages {
  language: Language;
  own: Catalogue;
  parsed: Map<MessageKey, IntlMessageFormat>;
}

const messages = signal<Messages>({ language: 'en', own: {}, parsed: new Map() });

/** The language on screen. It follows the setting as soon as that language's file has loaded. */
export const shownLanguage = computed(() => messages.value.language);

async function show(wanted: Language): Promise<void> {
  const own = await loadCatalogue(wanted);
  if (wanted !== language.peek()) return;
  messages.value = { language: wanted, own, parsed: new Map() };
}

/** Resolves when the first language is ready. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve, reject) => {
    effect(() => void show(language.value).then(resolve, reject));
  });
}

/** ICU's own syntax: an escape, or a placeholder with a format. */
const NEEDS_FORMATTER = /'['{}]|\{[^}]*[^\w}]/;

/** Such a value names a branch, so it must stay as it is. */
const selectsBy = (message: string, name: string): boolean =>
  message.replaceAll(' ', '').includes(`{${name},select,`);

/** A message of `assets/locales`. Whatever shows it is redrawn when the language changes. */
export function t(key: MessageKey, values?: Values): string {
  const { language: shown, own, parsed } = messages.value;
  const message = own[key] ?? ENGLISH[key] ?? key;
  if (!values) return message;
  const isolated: Values = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' && !selectsBy(message, name) ? isolate(value) : value,
    ]),
  );
  // The first use of `Intl` is slow enough to delay the hub, which only fills in a name.
  if (!NEEDS_FORMATTER.test(message)) {
    return message.replace(/\{(\w+)\}/g, (_, name: string) => String(isolated[name]));
  }

  const format =
    parsed.get(key) ??
    new IntlMessageFormat(message, key in own ? shown : 'en', undefined, { ignoreTag: true });
  parsed.set(key, format);
  return String(format.format(isolated));
}
