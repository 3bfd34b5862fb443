import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { report, useProgress } from './progress';

/** Reports a bridge call. `expect` gives the value that the call will lead to. */
type Change<Value> = (call: Promise<unknown>, expect: (value: Value) => Value) => void;

/**
 * `useProgress` for a game whose next view cannot wait for the disk. A change shows at once as it
 * is expected to be, and gives way to what was stored when the last call has been answered.
 */
export function useExpectedProgress<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): [Value | undefined, Change<Value>] {
  const stored = useRef<Value>(undefined);
  stored.current = useProgress(load, inputs);
  const expected = useSignal<Value | undefined>(undefined);
  const unanswered = useRef(0);

  const change: Change<Value> = (call, expect) => {
    const shown = expected.peek() ?? stored.current;
    if (shown !== undefined) expected.value = expect(shown);
    unanswered.current++;
    void report(call).finally(() => {
      if (--unanswered.current === 0) expected.value = undefined;
    });
  };
  return [expected.value ?? stored.current, change];
}
