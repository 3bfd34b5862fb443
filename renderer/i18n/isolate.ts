const OVERRIDES = /[\u202a-\u202e]/g;
const ISOLATES = /[\u2066-\u2069]/g;
/** Hebrew, Arabic and their neighbours, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]/;

/** A player's text, made unable to reorder the sentence around it. */
export function isolate(text: string): string {
  const plain = text.replace(OVERRIDES, '').replace(ISOLATES, '');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
