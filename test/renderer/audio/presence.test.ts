import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { noticeAway, noticeInput, presence } from '../../../renderer/audio/presence';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.runAllTimers().useRealTimers());

test('a minute after the last input the player is idle, and no timer is left', () => {
  noticeInput();
  vi.advanceTimersByTime(40_000);
  noticeInput();
  vi.advanceTimersByTime(59_999);
  expect(presence.value).toBe('here');
  vi.advanceTimersByTime(1);
  expect([presence.value, vi.getTimerCount()]).toEqual(['idle', 0]);
  noticeInput();
  expect(presence.value).toBe('here');
});

test('a player who left the window is away until the next input', () => {
  noticeInput();
  noticeAway();
  vi.advanceTimersByTime(120_000);
  expect(presence.value).toBe('away');
  noticeInput();
  expect(presence.value).toBe('here');
});
