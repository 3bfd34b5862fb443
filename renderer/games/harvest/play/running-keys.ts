import { useLayoutEffect } from 'preact/hooks';
import { useActions } from '../../../input/use-actions';
import type { Attempt } from './attempt';
import { heldCommand } from './steering';

function ignore(): void {}

interface RunningKeysProps {
  attempt: Attempt;
  onRestart: () => void;
}

/** Steering takes the four ways from the focus, and hears each key at the time it moved. */
export function RunningKeys({ attempt, onRestart }: RunningKeysProps): null {
  const pause = (): void => attempt.pause();
  useActions({
    up: ignore,
    down: ignore,
    left: ignore,
    right: ignore,
    pause,
    interrupt: pause,
    restart: onRestart,
  });
  useLayoutEffect(() => {
    const steer = ({ timeStamp }: Event): void => attempt.session.steer(timeStamp, heldCommand());
    const listening = new AbortController();
    for (const name of ['keydown', 'keyup']) window.addEventListener(name, steer, listening);
    return () => listening.abort();
  }, [attempt]);
  return null;
}
