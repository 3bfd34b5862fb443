import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../core/settings';
import { actionsOf, conflictOf, digitOf, isSelectAll } from '../../../renderer/input/keys';

const WASD = DEFAULT_SETTINGS.moveKeys;
const press = (code, key, more = {}) => ({
  code,
  key,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  ...more,
});

describe('keys', () => {
  it.each([
    ['American', 'wasd'],
    ['Russian', 'цфыв'],
    ['French', 'zqsd'],
    ['Colemak', 'wars'],
  ])('W, A, S and D move by their place on a %s layout', (_layout, letters) => {
    const actions = ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code, index) =>
      actionsOf(press(code, letters[index]), WASD),
    );
    expect(actions).toEqual([['up'], ['left'], ['down'], ['right']]);
  });

  it.each([
    ['KeyM', 'm'],
    ['KeyM', 'ь'],
    ['Semicolon', 'm'],
  ])('M mutes where %s types %s', (code, key) => {
    expect(actionsOf(press(code, key), WASD)).toEqual(['mute']);
  });

  it('gives a shortcut that lies on a moving key with Shift, as Colemak needs for R', () => {
    expect(actionsOf(press('KeyS', 'R', { shiftKey: true }), WASD)).toEqual(['restart']);
    expect(actionsOf(press('KeyS', 'S', { shiftKey: true }), WASD)).toEqual(['down']);
    expect(actionsOf(press('KeyR', 'p'), WASD)).toEqual(['pause']);
  });

  it.each([
    ['French', 'KeyM', ','],
    ['French, with Shift', 'KeyM', '?'],
    ['Dvorak', 'KeyR', '.'],
    ['Turkish F', 'KeyR', 'ı'],
    ['Bépo', 'KeyY', 'Dead'],
  ])('takes no other sign of a Latin layout for a letter: %s', (_layout, code, key) => {
    expect(actionsOf(press(code, key), WASD)).toEqual([]);
  });

  it('knows select-all by its letter, so that a French Ctrl+Q still quits', () => {
    const chord = (code, key) => isSelectAll(press(code, key, { ctrlKey: true }));
    expect([chord('KeyQ', 'a'), chord('KeyA', 'ф'), chord('KeyA', 'q')]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('undoes and redoes by the usual shortcuts, and leaves other shortcuts alone', () => {
    expect(actionsOf(press('KeyZ', 'я', { ctrlKey: true }), WASD)).toEqual(['undo']);
    expect(actionsOf(press('KeyZ', 'Z', { metaKey: true, shiftKey: true }), WASD)).toEqual([
      'redo',
    ]);
    expect(actionsOf(press('KeyW', 'w', { ctrlKey: true }), WASD)).toEqual([]);
  });

  it('follows remapped keys, and keeps the arrows', () => {
    const moveKeys = { ...WASD, up: 'KeyI' };
    expect(actionsOf(press('KeyI', 'i'), moveKeys)).toEqual(['up']);
    expect(actionsOf(press('KeyW', 'w'), moveKeys)).toEqual([]);
    expect(actionsOf(press('ArrowUp', 'ArrowUp'), moveKeys)).toEqual(['up']);
  });

  it('reads digits by their place: a French top row, and a number pad with Num Lock off', () => {
    expect(digitOf(press('Digit1', '&'))).toEqual({ value: 1, numpad: false });
    expect(digitOf(press('Numpad8', 'ArrowUp'))).toEqual({ value: 8, numpad: true });
    expect(digitOf(press('KeyA', 'a'))).toBeUndefined();
  });

  it.each([
    ['KeyI', 'i', undefined],
    ['KeyW', 'w', undefined],
    ['KeyS', 's', { kind: 'taken', by: 'down' }],
    ['ArrowLeft', 'ArrowLeft', { kind: 'taken', by: 'left' }],
    ['KeyM', 'ь', { kind: 'reserved' }],
    ['Space', ' ', { kind: 'reserved' }],
    ['Digit1', '1', { kind: 'reserved' }],
    ['Tab', 'Tab', { kind: 'reserved' }],
  ])('judges %s as the key for up', (code, key, conflict) => {
    expect(conflictOf(press(code, key), 'up', WASD)).toEqual(conflict);
  });
});
