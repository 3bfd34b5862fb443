import { useEffect, useState } from 'preact/hooks';
import { codeFromSeed, dailyCode } from '../../../core/harvest/field';
import type { Choice } from './view';

/** A timer set for midnight would be late after the computer has slept. */
const CALENDAR_CHECK_MS = 1000;

/** By the player's own calendar, so the field changes at their midnight. */
function todaysCode(): string {
  const now = new Date();
  return dailyCode(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** Today's code. The component is drawn again when the day changes. */
export function useTodaysCode(): string {
  const [, setSeen] = useState(todaysCode);
  useEffect(() => {
    const timer = setInterval(() => setSeen(todaysCode()), CALENDAR_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return todaysCode();
}

/** The field to play now for a choice. */
export function codeFor(choice: Choice): string {
  if ('code' in choice) return choice.code;
  if (choice.fresh === 'daily') return todaysCode();
  return codeFromSeed(choice.fresh, Math.floor(Math.random() * 2 ** 32));
}
