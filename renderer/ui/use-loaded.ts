import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * What `load` gives, or `undefined` until it has. It is asked again when `inputs` change and when
 * the files change behind the page's back; the old value stays until the new one comes.
 */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    let isWanted = true;
    const refresh = (): void => void load().then((value) => isWanted && setLoaded({ value }));
    refresh();
    const stopListening = window.arcade.on('dataChanged', refresh);
    return () => {
      isWanted = false;
      stopListening();
    };
  }, inputs);
  return loaded?.value;
}
