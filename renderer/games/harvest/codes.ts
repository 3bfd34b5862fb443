import { useEffect, useState } from 'preact/hooks';
import { codeFromSeed } from '../../../core/harvest/codes/short-code';
import { fieldOf, secondForm } from '../../../core/harvest/codes/field';
import { dailyCode } from '../../../core/harvest/codes/daily';
import type { Field } from '../../../core/harvest/sim/layout';
import type { RulesVersion } from '../../../core/harvest/sim/rules';
import { freshSeed } from '../../app/fresh-seed';
import type { FieldChoice } from './view';

/** A timer set for midnight would be late after the computer has slept. */
const CALENDAR_CHECK_MS = 1000;

/** By the player's own calendar, so the field changes at their midnight. */
function todaysCode(): string {
  const now = new Date();
  return dailyCode(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

const inForm = (rules: RulesVersion, code: string): string =>
  rules === 1 ? code : secondForm(code);

/** Today's code. The component is drawn again when the day changes. */
export function useTodaysCode(rules: RulesVersion): string {
  const [, setSeen] = useState(todaysCode);
  useEffect(() => {
    const timer = setInterval(() => setSeen(todaysCode()), CALENDAR_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return inForm(rules, todaysCode());
}

/** The field to play now for a choice. */
export function fieldFor(choice: FieldChoice): Field {
  if ('field' in choice) return choice.field;
  const { fresh, rules = 1 } = choice;
  return fieldOf(
    inForm(rules, fresh === 'daily' ? todaysCode() : codeFromSeed(fresh, freshSeed())),
  );
}
