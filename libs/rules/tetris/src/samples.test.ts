import { playWith, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { rules } from './rules';
import { sampleTicksAt, stretchesOf } from './samples';

const MINUTE = 3600;

test('hours of play keep a short list of evenly spaced samples', () => {
  const run = Run.start(rules, 1, { mode: 'zen', level: 1 });
  const taken = new Map();
  const notePieces = ({ ticks, player }) => void (ticks % 300 === 0 && taken.set(ticks, player.placed));
  for (const minutes of [1, 18, 1, 1, 109]) {
    const { samples, ticks } = playWith(run, notePieces, minutes * MINUTE).state;
    notePieces(run.state);
    const interval = sampleTicksAt(ticks);
    expect(samples.length).toBeLessThan(250);
    expect(samples.map(([placed]) => placed)).toEqual(
      Array.from({ length: ticks / interval }, (_, n) => taken.get((n + 1) * interval)),
    );
  }
});

test('the long list of a released save is thinned out', () => {
  const run = Run.start(rules, 1, { mode: 'zen', level: 1 });
  Object.assign(run.state, {
    ticks: 300 * MINUTE,
    samples: Array.from({ length: 3600 }, (_, n) => [n + 1, 0]),
  });
  const { samples } = playWith(run, () => undefined, 2 * MINUTE).state;
  expect([samples.length, samples[0], samples[224]]).toEqual([226, [16, 0], [3600, 0]]);
});

test.each([14.9, 62, 307])(
  'after %d s that end in a rush, the fastest stretch is no slower than the whole run',
  (seconds) => {
    const run = playWith(Run.start(rules, 1, { mode: 'zen', level: 1 }), () => undefined, seconds * 60 - 50);
    const { state } = playWith(run, () => 'drop', 50);
    const speeds = stretchesOf(state, 40).map(({ piecesPerSecond }) => piecesPerSecond);
    expect(speeds.length).toBeLessThanOrEqual(40);
    expect(Math.max(...speeds)).toBeGreaterThan(state.player.placed / seconds);
  },
);
