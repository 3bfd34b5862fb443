import { DIRECTIONS } from '../../core/settings';
import { silence } from '../audio/speaker';
import type { Handlers } from './actions';
import { ignoreDoubleClicks } from './double-click';
import { moveFocus, pressFocused, scrollFocused } from './focus';
import { listenToGamepads } from './gamepad';
import { listenToKeyboard, releaseKeys } from './keyboard';
import { addLayer, EVERYWHERE, interrupt } from './layers';
import { listenToPointer, releasePointer } from './pointer';

function playerLeft(): void {
  releaseKeys();
  releasePointer();
  silence();
  interrupt();
}

/** Turns every device into actions. `everywhere` is heard on any screen and under any dialog. */
export function listenToInput(everywhere: Handlers): void {
  const handlers: Handlers = {
    ...everywhere,
    confirm: pressFocused,
    previous: () => scrollFocused('up'),
    next: () => scrollFocused('down'),
  };
  for (const way of DIRECTIONS) handlers[way] = () => moveFocus(way);
  addLayer({ scope: EVERYWHERE, order: 0, handlers: () => handlers });

  ignoreDoubleClicks();
  listenToKeyboard();
  listenToPointer();
  listenToGamepads();
  window.addEventListener('blur', playerLeft);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) playerLeft();
  });
  window.arcade.on('away', playerLeft);
}
