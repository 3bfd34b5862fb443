import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { isKeyHeld, listenToKeyboard, releaseKeys } from '../../../renderer/input/keyboard';

const send = (type, code, key, metaKey = false) =>
  window.dispatchEvent(Object.assign(new Event(type), { code, key, metaKey }));

beforeAll(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('HTMLInputElement', class extends EventTarget {});
  listenToKeyboard();
});
afterEach(releaseKeys);
afterAll(() => vi.unstubAllGlobals());

it('holds a key from its press until it goes up', () => {
  send('keydown', 'KeyD', 'd');
  expect(isKeyHeld('right')).toBe(true);
  send('keyup', 'KeyD', 'd');
  expect(isKeyHeld('right')).toBe(false);
});

it('holds no key of a Command chord, whose key-up macOS never sends', () => {
  send('keydown', 'KeyD', 'd');
  send('keydown', 'MetaLeft', 'Meta', true);
  send('keydown', 'KeyS', 's', true);
  expect([isKeyHeld('right'), isKeyHeld('down')]).toEqual([false, false]);
  send('keyup', 'MetaLeft', 'Meta');
  expect([isKeyHeld('right'), isKeyHeld('down')]).toEqual([false, false]);
});
