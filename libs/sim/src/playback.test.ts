import { expect, test, vi } from 'vitest';
import { Playback, replay } from './playback';
import { toy, TOY_SETUP, toyPuzzle } from './testing';

test('a recording can be sought back and forth', () => {
  const moves = [
    [0, 1],
    [1300, 10],
    [1300, 1],
    [5000, 100],
  ];
  const playback = new Playback(toy.rules, { seed: 1, setup: TOY_SETUP, ticks: 5000, moves });
  const sumAt = (step) => (playback.seek(step), playback.state.sum);
  expect([5001, 1300, 1301, 0, 4000, 1].map(sumAt)).toEqual([112, 1, 12, 0, 12, 1]);
});

test('a longer recording takes no more snapshots', () => {
  const copiesFor = (count) => {
    const clone = vi.spyOn(globalThis, 'structuredClone');
    replay(toyPuzzle.rules, { seed: 1, setup: TOY_SETUP, ticks: 0, moves: Array(count).fill([0, 1]) });
    const copies = clone.mock.calls.length;
    clone.mockRestore();
    return copies;
  };
  expect(copiesFor(50_000)).toBeLessThanOrEqual(copiesFor(5000));
});
