import type { Duellist } from '../../../../core/rps/match';
import type { Rival } from '../../../../core/rps/rivals';
import { translations } from '../../../i18n/translations';
import { CAST_EN } from './cast-en';
import { CAST_RU } from './cast-ru';

interface Character {
  name: string;
  /** Opens a duel, and may let the habit slip. */
  boast: string;
  /** After a round. These also serve classic runs, so they give no habit away. */
  gloats: string[];
  groans: string[];
  shrug: string;
  /** After the match. */
  triumph: string;
  defeat: string;
}

interface RivalCharacter extends Character {
  /** Opens a level of a classic run, where everyone throws at random. */
  hello: string;
  hint: string;
  /** The notebook's entry: the habit, and how to beat it. */
  habit: string;
  remedy: string;
}

export type Cast = Record<Duellist, Character> & Record<Rival, RivalCharacter>;

export const cast = translations<Cast>({ en: CAST_EN, ru: CAST_RU });
