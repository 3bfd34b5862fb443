import { isAvoidance, type Habit } from '../../../../core/rps/habits';
import { t } from '../../../i18n/messages';

/** One short sentence, said to the player. */
export function describeHabit(habit: Habit): string {
  const isRare = isAvoidance(habit);
  switch (habit.kind) {
    case 'favourite':
      return t('rps.habits.favourite', { attack: habit.attack, isRare });
    case 'shift':
      return t(`rps.habits.shift.${habit.shift}`, { isRare });
    case 'reply':
      return t(`rps.habits.reply.${habit.shift}`, { isRare });
    case 'shift-after':
      return t(`rps.habits.shiftAfter.${habit.shift}`, { outcome: habit.outcome, isRare });
    case 'attack-after': {
      const { outcome, held, attack } = habit;
      return t('rps.habits.attackAfter', { outcome, held, attack, isRare });
    }
  }
}

/** How often the sentence held. For something avoided, that is the times when it was not done. */
export function describeEvidence(habit: Habit): string {
  const { times, chances } = habit;
  return t('rps.habits.evidence', { times: isAvoidance(habit) ? chances - times : times, chances });
}
