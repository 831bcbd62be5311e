import { expect, test } from 'vitest';
import { PressGuard } from './index';

function firstThrough(times) {
  const guard = new PressGuard(300);
  guard.raise(1000);
  return times.find((time) => !guard.blocks(time));
}

test('a guard that was never raised blocks nothing', () => {
  expect(new PressGuard(300).blocks(0)).toBe(false);
});

test('the second half of a double tap is blocked, and a later press is not', () => {
  expect(firstThrough([1150, 1500])).toBe(1500);
});

test('a flurry is blocked until it stops', () => {
  expect(firstThrough([1200, 1400, 1600, 1800, 2200])).toBe(2200);
});

test('someone who never stops pressing gets through within three seconds', () => {
  expect(firstThrough(Array.from({ length: 100 }, (_, n) => 1100 + n * 200))).toBeLessThan(4000);
});
