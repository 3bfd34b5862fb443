import type { VNode } from 'preact';
import { useActions } from '../input/use-actions';
import { Choice, type ChoiceProps } from './choice';

/** A choice of what to show below it, which the bumpers and Page Up and Down also turn. */
export function Tabs<Value>(props: ChoiceProps<Value>): VNode {
  const { options, value, onChange } = props;
  const turn = (step: number): void => {
    const index = options.findIndex((option) => option.value === value);
    const next = options.at((index + step) % options.length);
    if (next) onChange(next.value);
  };
  useActions({ previous: () => turn(-1), next: () => turn(1) });
  return (
    <div class="tabs">
      <Choice main {...props} />
    </div>
  );
}
