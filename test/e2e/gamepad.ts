import type { Page } from '@playwright/test';

const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  RT: 7,
  View: 8,
  Menu: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

type Name = keyof typeof BUTTONS;

/** Stands in for the browser's Gamepad API. A pad goes in `slot`, and slot 0 may stay empty. */
export async function plugGamepad(page: Page, mapping = 'standard', slot = 1, id = 'Test pad') {
  const pad = await page.evaluateHandle(
    ({ mapping, slot, id }) => {
      // Each reading takes one change, so a press lasts one reading however slow the machine is.
      const state = { connected: true, axes: [0, 0], down: new Set(), changes: [] };
      const readOthers = Object.hasOwn(navigator, 'getGamepads') ? navigator.getGamepads : () => [];
      navigator.getGamepads = () => {
        state.changes.shift()?.();
        const buttons = Array.from({ length: 17 }, (_, index) => ({
          pressed: state.down.has(index),
        }));
        const own = { id, mapping, connected: true, axes: state.axes, buttons };
        const others = readOthers();
        return [0, 1, 2, 3].map((at) =>
          at === slot && state.connected ? own : (others[at] ?? null),
        );
      };
      dispatchEvent(new Event('gamepadconnected'));
      return state;
    },
    { mapping, slot, id },
  );

  /** Makes the changes one reading apart, and waits until the app has read the last. */
  const change = (...changes: { button?: number; pressed?: boolean; axes?: number[] }[]) =>
    pad.evaluate((state, all) => {
      for (const { button, pressed, axes } of all) {
        state.changes.push(() => {
          state.down[pressed ? 'add' : 'delete'](button);
          state.axes = axes ?? state.axes;
        });
      }
      return new Promise((resolve) => state.changes.push(() => resolve(true)));
    }, changes);

  // The app may notice a new pad only at its next glance.
  await change();

  return {
    hold: (name: Name, pressed = true) => change({ button: BUTTONS[name], pressed }),
    tilt: (x: number, y: number) => change({ axes: [x, y] }),
    flick: (x: number, y: number) => change({ axes: [x, y] }, { axes: [0, 0] }),
    async press(...names: (Name | number)[]) {
      for (const button of names.map((name) => BUTTONS[name] ?? name)) {
        await change({ button, pressed: true }, { button, pressed: false });
      }
    },
    unplug: () =>
      pad.evaluate((state) => {
        state.connected = false;
        dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}
