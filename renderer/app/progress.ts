import { useLayoutEffect, useState } from 'preact/hooks';
import { refreshPlayer } from './player';

const readers = new Set<() => Promise<void>>();

/** Resolves when everything on screen shows the data as it is now. */
export async function refreshProgress(): Promise<void> {
  await Promise.all([...readers].map((read) => read()));
}

/** Wraps a bridge call that changes data. Its answer comes once the screen has caught up. */
export async function report<Answer>(call: Promise<Answer>): Promise<Answer> {
  const answer = await call;
  await Promise.all([refreshPlayer(), refreshProgress()]);
  return answer;
}

/**
 * What `load` gives, or `undefined` until it has. It is asked again when `inputs` change, after a
 * `report`, and when the files change behind the page's back; the old value stays meanwhile.
 */
export function useProgress<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    let asked = 0;
    let shown = 0;
    async function read(): Promise<void> {
      const turn = ++asked;
      const value = await load();
      if (!readers.has(read) || turn < shown) return;
      shown = turn;
      setLoaded({ value });
    }
    readers.add(read);
    void read();
    return () => void readers.delete(read);
  }, inputs);
  return loaded?.value;
}
