import { useLayoutEffect, useState } from 'preact/hooks';

/** What the main process answers, or `undefined` until it has. The old answer stays meanwhile. */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [answer, setAnswer] = useState<Value>();
  useLayoutEffect(() => {
    let isWanted = true;
    void ask().then((value) => isWanted && setAnswer(value));
    return () => void (isWanted = false);
  }, inputs);
  return answer;
}
