import { fail, ok, type Result } from './result';

export const MAX_NAME_LENGTH = 24;

export const BOT_NAMES = ['bot-easy', 'bot-medium', 'bot-hard'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** What the console versions call their two bots. */
const CONSOLE_BOTS = new Map<string, BotName>([
  ['bot1', 'bot-easy'],
  ['#1', 'bot-easy'],
  ['bot2', 'bot-hard'],
  ['#2', 'bot-hard'],
]);

export type NameProblem =
  'empty' | 'too-long' | 'comma' | 'bracket' | 'control' | 'reserved' | 'bot';

/** The bot that a name stands for, under any of its spellings. */
export function botNamed(name: string): BotName | undefined {
  const lowered = name.toLowerCase();
  return BOT_NAMES.find((bot) => bot === lowered) ?? CONSOLE_BOTS.get(lowered);
}

/** Gives the form in which a typed name is stored, or the reason that it cannot be. */
export function checkNewName(typed: string): Result<string, NameProblem> {
  const name = typed.trim().normalize('NFC');
  if (!/[^\p{Cf}\s]/u.test(name)) return fail('empty');
  if ([...name].length > MAX_NAME_LENGTH) return fail('too-long');
  if (name.includes(',')) return fail('comma');
  if (/[[\]]/.test(name)) return fail('bracket');
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) return fail('control');
  // Python's configparser lends this section's keys to every other section.
  if (name === 'DEFAULT') return fail('reserved');
  if (botNamed(name)) return fail('bot');
  return ok(name);
}

/** The known name that a typed one means: itself, or else one that differs only by case. */
export function findKnownName(typed: string, known: readonly string[]): string | undefined {
  const name = typed.trim().normalize('NFC');
  if (known.includes(name)) return name;
  const lowered = name.toLowerCase();
  return known.find((candidate) => candidate.normalize('NFC').toLowerCase() === lowered);
}
