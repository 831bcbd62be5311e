import { Run } from '@arcade/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { repeatsDue } from './handling';
import { rules } from './rules';

const inMilliseconds = ({ delay = 167, interval = 33, shiftPause = 0, softPause = 0 }) => ({
  delay: delay * 3,
  interval: interval * 3,
  softDrop: 45,
  shiftPause: shiftPause * 3,
  softPause: softPause * 3,
});

function playing(timings, inputs) {
  const run = Run.start(rules, 1, { mode: 'sprint', level: 1, handling: inMilliseconds(timings) });
  const send = (more) => more.split(' ').forEach((input) => run.apply(input));
  const wait = (ticks) => Array.from({ length: ticks }, () => (run.tick(), { ...run.state.player.piece }));
  const from = run.state.player.piece.x;
  send(inputs);
  return { send, wait, from, player: run.state.player };
}

test('a delay of 95 ms and a rate of 10 ms repeat at 95, 105 and 115 ms, and 100 ms at 100 and 110', () => {
  const moved = (delay) => {
    const { wait, from } = playing({ delay, interval: 10 }, '+left -left +left -left +left -left +right');
    return wait(7).map(({ x }) => x - from + 2);
  };
  expect(moved(95)).toEqual([0, 0, 0, 0, 0, 1, 3]);
  expect(moved(100)).toEqual([0, 0, 0, 0, 0, 1, 2]);
});

test('by any tick, as many repeats have come as a clock in milliseconds would give', () => {
  const ranges = [
    fc.integer({ min: 16, max: 400 }),
    fc.integer({ min: 1, max: 100 }),
    fc.integer({ min: 1, max: 60 }),
  ];
  fc.assert(
    fc.property(...ranges, (delay, interval, ticks) => {
      let expected = 0;
      for (let at = delay; at * 60 <= ticks * 1000; at += interval) expected++;
      const handling = inMilliseconds({ delay, interval });
      const due = Array.from({ length: ticks }, (_, tick) => repeatsDue(handling, tick + 1));
      expect(due.reduce((a, b) => a + b)).toBe(expected);
    }),
    { seed: 1 },
  );
});

test('a direction held from before the start repeats on the first tick', () => {
  const { wait, from } = playing({}, '++right');
  expect(wait(1)[0].x - from).toBe(2);
});

test('a direction held across a hard drop leaves the next piece alone for its pause, unless it is pressed again', () => {
  const { wait, send, player } = playing({ shiftPause: 200 }, '+right');
  wait(30);
  send('drop');
  const { x } = player.piece;
  expect(wait(12).at(-1).x).toBe(x);
  expect(wait(2).at(-1).x).toBe(x + 1);
  send('drop');
  const next = player.piece.x;
  send('+left');
  expect(wait(11).at(-1).x).toBe(next - 1 - 1);
});

test('so does a held soft drop, which scores nothing meanwhile', () => {
  const { wait, player } = playing({ softPause: 300 }, '+soft drop');
  const {
    score,
    piece: { y },
  } = player;
  expect([wait(18).at(-1).y, player.score]).toEqual([y, score]);
  expect(wait(1)[0].y).toBeLessThan(4);
});
