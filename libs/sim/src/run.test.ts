import { expect, test } from 'vitest';
import { replay } from './playback';
import { Run } from './run';

// Each tick doubles the total and a command adds to it, so any change of order shows.
const doubling = {
  id: 'doubling',
  version: 1,
  time: { ticksPerSecond: 60, tick: (state) => (state.total *= 2) },
  start: () => ({ total: 0 }),
  apply: (state, amount) => amount > 0 && (state.total += amount) > 0,
  outcome: ({ total }) => (total >= 20 ? { won: true, score: total } : undefined),
};

function playedRun() {
  const run = Run.start(doubling, 1, {});
  run.apply(1);
  run.tick();
  run.apply(-5);
  run.apply(3);
  for (let i = 0; i < 5; i++) run.tick();
  run.apply(1);
  return run;
}

test('accepted commands are stamped with the ticks completed, and nothing follows the end', () => {
  expect(playedRun().recording).toMatchObject({
    moves: [
      [0, 1],
      [1, 3],
    ],
    ticks: 3,
    result: { won: true, score: 20 },
  });
});

test('a replay recomputes the result rather than trust it', () => {
  const forged = { ...playedRun().recording, result: { won: true, score: 9999 } };
  expect(replay(doubling, forged).outcome).toEqual({ won: true, score: 20 });
});
