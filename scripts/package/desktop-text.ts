import type { Configuration } from 'electron-builder';
import { GAMES } from '../../core/games';
import { LANGUAGES } from '../../core/settings';
import { readCatalogue, type MessageKey } from '../messages/read-catalogue';

/** A message in every language but English, by the name that Linux has for the language. */
function translationsOf(key: MessageKey): [locale: string, text: string][] {
  const others = LANGUAGES.filter((language) => language !== 'en');
  return others.map((language) => [language.replace('-', '_'), readCatalogue(language)[key]]);
}

function field(name: string, key: MessageKey): Record<string, string> {
  const translated = translationsOf(key).map(([locale, text]) => [`${name}[${locale}]`, text]);
  return { [name]: readCatalogue('en')[key], ...Object.fromEntries(translated) };
}

/** The desktop entry's words, to lay over electron-builder.yml. */
export function desktopEntryText(): Configuration['linux'] {
  const entry = {
    ...field('Name', 'app.name'),
    ...field('Comment', 'package.summary'),
    ...field('Keywords', 'package.keywords'),
  };
  const actions = GAMES.map((game) => [game, field('Name', `game.${game}`)]);
  return { desktop: { entry, desktopActions: Object.fromEntries(actions) } };
}

function elements(tag: string, key: MessageKey): string {
  const element = (text: string, attribute = ''): string =>
    `<${tag}${attribute}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</${tag}>`;
  const translated = translationsOf(key).map(([locale, text]) =>
    element(text, ` xml:lang="${locale}"`),
  );
  return [element(readCatalogue('en')[key]), ...translated].join('\n  ');
}

/** The elements of the AppStream data that software centres show. */
export function appStreamText(): string {
  return [
    elements('name', 'app.name'),
    elements('summary', 'package.summary'),
    '<description>',
    elements('p', 'package.games'),
    elements('p', 'package.devices'),
    '</description>',
  ].join('\n  ');
}
