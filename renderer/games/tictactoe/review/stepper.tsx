import type { VNode } from 'preact';
import { useActions } from '../../../input/use-actions';
import { Button } from '../../../ui/button';
import { t } from './strings';

interface StepperProps {
  shown: number;
  /** The step just after the move that decided the game, if there was one. */
  turning: number | undefined;
  last: number;
  onShow: (step: number) => void;
}

export function Stepper({ shown, turning = shown, last, onShow }: StepperProps): VNode {
  useActions({ previous: () => onShow(shown - 1), next: () => onShow(shown + 1) });
  const buttons = [
    { icon: 'first', label: t.first, step: 0 },
    { icon: 'previous', label: t.previous, step: Math.max(0, shown - 1), hint: 'previous' },
    { icon: 'warning', label: t.turningPoint, step: turning },
    { icon: 'next', label: t.next, step: Math.min(last, shown + 1), hint: 'next' },
    { icon: 'last', label: t.last, step: last },
  ] as const;
  return (
    <div class="ttt-stepper">
      {buttons.map(({ step, ...look }) => (
        <Button
          key={look.icon}
          {...look}
          sound={null}
          unavailable={step === shown}
          onPress={() => onShow(step)}
        />
      ))}
    </div>
  );
}
