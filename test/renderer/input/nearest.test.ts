import { expect, it } from 'vitest';
import { nearest } from '../../../renderer/input/nearest';

const box = (left, top, width = 10, height = 10) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const GRID = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => box(column * 10, row * 10)));

it.each([
  ['up', 1],
  ['left', 3],
  ['right', 5],
  ['down', 7],
])('goes %s from the middle of a grid', (way, index) => {
  expect(nearest(GRID[4], GRID, way)).toBe(index);
});

it('finds nothing past an edge', () => {
  expect(nearest(GRID[2], GRID, 'right')).toBe(-1);
});

it('prefers what is in line to what is closer but off to one side', () => {
  expect(nearest(box(0, 0), [box(30, 12), box(0, 60)], 'down')).toBe(1);
});
