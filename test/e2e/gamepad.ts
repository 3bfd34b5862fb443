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

/** Stands in for the browser's Gamepad API: one standard pad in slot 1, and slot 0 empty. */
export async function plugGamepad(page: Page) {
  const pad = await page.evaluateHandle(() => {
    const state = {
      connected: true,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      reads: 0,
    };
    navigator.getGamepads = () => {
      state.reads++;
      return [null, state.connected ? state : null, null, null] as Gamepad[];
    };
    dispatchEvent(new Event('gamepadconnected'));
    return state;
  });

  /** Changes the pad, and waits until the app has read it. */
  async function change(to: { button?: number; pressed?: boolean; axes?: number[] }) {
    const reads = await pad.evaluate((state, { button, pressed, axes }) => {
      if (button !== undefined) state.buttons[button].pressed = pressed;
      if (axes) state.axes = axes;
      return state.reads;
    }, to);
    await page.waitForFunction(([state, before]) => state.reads > before, [pad, reads] as const);
  }

  const hold = (name: keyof typeof BUTTONS, pressed = true) =>
    change({ button: BUTTONS[name], pressed });
  return {
    hold,
    tilt: (x: number, y: number) => change({ axes: [x, y, 0, 0] }),
    async press(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) {
        await hold(name);
        await hold(name, false);
      }
    },
    unplug: () =>
      pad.evaluate((state) => {
        state.connected = false;
        dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}
