import { expect, it } from 'vitest';
import { createSteeringHand } from '../../../renderer/input/steering-hand';

const touch = (pointerId, x, size = 20) => ({
  pointerId,
  clientX: x,
  clientY: 0,
  width: size,
  height: size,
});

it('keeps to the first finger while a second comes, moves and goes', () => {
  const hand = createSteeringHand();
  hand.press(touch(1, 100));
  hand.press(touch(2, 500));
  hand.move(touch(2, 600));
  expect(hand.place().x).toBe(100);
  hand.lift(touch(2, 600));
  hand.move(touch(1, 105));
  expect(hand.place().x).toBe(105);
});

it('hands over to a finger that stayed down only once it moves', () => {
  const hand = createSteeringHand();
  hand.press(touch(1, 100));
  hand.press(touch(2, 500));
  hand.lift(touch(1, 100));
  hand.move(touch(2, 515));
  expect(hand.place()).toBeUndefined();
  hand.move(touch(2, 530));
  expect(hand.place().x).toBe(530);
});

it('never follows a palm, even one that came first and small', () => {
  const hand = createSteeringHand();
  hand.press(touch(1, 700, 120));
  hand.press(touch(2, 600));
  hand.move(touch(2, 600, 120));
  expect(hand.place()).toBeUndefined();
  hand.press(touch(3, 100));
  expect(hand.place().x).toBe(100);
});
