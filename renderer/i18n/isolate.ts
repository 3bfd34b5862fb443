import { writingDirection } from '../../core/languages';
import { language } from '../settings';

const OVERRIDES = /[\u202a-\u202e]/g;
/** A name that is isolated already, as in a list, or else a stray mark. */
const ISOLATES = /(\u2068[^\u2066-\u2069]*\u2069)|[\u2066-\u2069]/g;
/** Hebrew, Arabic and their neighbours, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/;

/** A player's text, without the marks that would turn it round. For an element of class `name`. */
export const unmarked = (text: string): string =>
  text.replace(OVERRIDES, '').replace(ISOLATES, '$1');

/** A player's text, made unable to reorder the sentence around it, or to be reordered by it. */
export function isolate(text: string): string {
  const plain = unmarked(text);
  const mayMix = writingDirection(language.value) === 'rtl' || RIGHT_TO_LEFT.test(plain);
  return mayMix ? `\u2068${plain}\u2069` : plain;
}
