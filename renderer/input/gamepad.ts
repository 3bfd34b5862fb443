import { DIRECTIONS } from '../../core/settings';
import { device, type Action } from './actions';
import { dispatch, interrupt, layersRevision } from './layers';
import { readPads, type Vector } from './pad-reading';

const POLL_MS = 16;
const GLANCE_MS = 500;
const REPEAT_DELAY_MS = 380;
const REPEAT_MS = 110;
const REPEATING = new Set<Action>(DIRECTIONS);

const held = new Map<Action, { repeatAt: number; revision: number }>();
let direction: Vector = { x: 0, y: 0 };
let poller: number | undefined;

function poll(): void {
  // A pad reports to every window, also to those in the background.
  const reading = readPads(document.hasFocus() ? navigator.getGamepads() : []);
  direction = reading.direction;
  const now = performance.now();

  for (const action of held.keys()) if (!reading.pressed.has(action)) held.delete(action);
  for (const action of reading.pressed) {
    const hold = held.get(action);
    if (!hold) {
      held.set(action, { repeatAt: now + REPEAT_DELAY_MS, revision: layersRevision() });
      device.value = 'gamepad';
      dispatch(action);
    } else if (REPEATING.has(action) && now >= hold.repeatAt) {
      hold.repeatAt = now + REPEAT_MS;
      if (hold.revision === layersRevision()) dispatch(action);
    }
  }
}

function isAnyConnected(): boolean {
  return navigator.getGamepads().some((pad) => pad?.connected);
}

/** Pads send no events for their buttons, so they are polled, but only while one is plugged in. */
function pollWhileConnected(): void {
  clearInterval(poller);
  poll();
  if (isAnyConnected()) poller = window.setInterval(poll, POLL_MS);
}

export function padDirection(): Vector {
  return direction;
}

function onUnplugged(): void {
  pollWhileConnected();
  if (device.peek() === 'gamepad') device.value = 'keyboard';
  interrupt();
}

/**
 * While anything listens for pads, Chromium looks for them 250 times a second, which is most of
 * an idle app's CPU time. So listening waits until the system has a pad. Meanwhile a glance now
 * and then finds those that it does not list as one.
 */
export function listenToGamepads(): void {
  const glances = setInterval(() => {
    // Reading starts Chromium's polling, and only the removal of a listener stops it.
    window.addEventListener('gamepadconnected', pollWhileConnected);
    if (isAnyConnected()) listen();
    else window.removeEventListener('gamepadconnected', pollWhileConnected);
  }, GLANCE_MS);

  function listen(): void {
    clearInterval(glances);
    window.addEventListener('gamepadconnected', pollWhileConnected);
    window.addEventListener('gamepaddisconnected', onUnplugged);
    pollWhileConnected();
  }
  window.arcade.on('padAttached', listen);
  void window.arcade.watchForPad();
}
