import { useLayoutEffect, useRef } from 'preact/hooks';

/** Hears what is typed outside fields and dialogs. A key that `take` takes is no shortcut. */
export function useCharacters(take: (press: KeyboardEvent) => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const listen = (press: KeyboardEvent): void => {
      if (press.ctrlKey || press.metaKey || press.altKey) return;
      if (press.target instanceof HTMLInputElement || document.querySelector('dialog[open]'))
        return;
      if (!latest.current(press)) return;

      press.preventDefault();
      press.stopPropagation();
    };
    // The document hears a key before the window, where the shortcuts listen.
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
}
