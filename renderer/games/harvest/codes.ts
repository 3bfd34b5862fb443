import { codeFromSeed, dailyCode } from '../../../core/harvest/field';

export function freshCode(mode: 'classic' | 'endless'): string {
  return codeFromSeed(mode, Math.floor(Math.random() * 2 ** 32));
}

/** By the player's own calendar, so the field changes at their midnight. */
export function todaysCode(): string {
  const now = new Date();
  return dailyCode(now.getFullYear(), now.getMonth() + 1, now.getDate());
}
