import { isAvoidance, type Habit } from '../../../../core/rps/habits';
import { t } from '../../../i18n/messages';

export function describeHabit(habit: Habit): string {
  const { times, chances } = habit;
  const isRare = isAvoidance(habit) && times > 0;
  switch (habit.kind) {
    case 'favourite':
      return t('rps.habits.favourite', { attack: habit.attack, isRare, times, chances });
    case 'shift':
      return t(`rps.habits.shift.${habit.shift}`, { isRare, times, chances });
    case 'reply':
      return t(`rps.habits.reply.${habit.shift}`, { isRare, times, chances });
    case 'shift-after': {
      const { outcome, shift } = habit;
      return t(`rps.habits.shiftAfter.${shift}`, { outcome, isRare, times, chances });
    }
    case 'attack-after': {
      const { outcome, held, attack } = habit;
      return t(`rps.habits.attackAfter.${outcome}`, { held, attack, isRare, times, chances });
    }
  }
}
