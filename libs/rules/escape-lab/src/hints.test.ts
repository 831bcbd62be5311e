import { playWith, replay, Run } from '@arcade/sim';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { deduction } from './content/deductions';
import { SITES } from './content/sites';
import { offeredHint } from './protocol-hints';
import { rules } from './rules';
import { auditHints } from './sweep/hint-faults';

const fixed = { mode: 'protocol', timed: false, level: 2 };
const until = (stop) => playWith(Run.start(rules, 7, fixed), createBot(), 500, stop);

describe.each([1, 2, 3])('at level %i', (level) => {
  test.each([
    ['a room with no site', () => ({ ...fixed, level })],
    ['a site', (seed) => ({ ...fixed, level, site: SITES[seed % 3] })],
    ['a wing', (seed) => ({ mode: 'duo', level, site: SITES[seed % 3], wing: seed % 2 })],
  ])('in %s, each hint is new and follows from what has been shown', (_sort, setupFor) => {
    const audits = Array.from({ length: 8 }, (_, seed) => auditHints(seed, setupFor(seed)));
    expect(audits.flatMap(({ faults }) => faults)).toEqual([]);
    expect(Math.min(...audits.map(({ bought }) => bought))).toBeGreaterThan(2);
  });
});

test('a switch that starts right is not taken as worked out, and one that was set right is', () => {
  const run = until(({ at }) => at === 'power');
  const { room } = run.state;
  const first = offeredHint(run.state, 'next').subject;
  expect([room.power.solution[first], deduction(room, 'power', first).known]).toEqual([0, []]);
  while (run.apply({ hint: 'next' }));
  expect(run.state.hints.map(({ subject }) => subject).sort()).toEqual([0, 1, 2, 3, 4, 5]);

  const keypad = until(({ at, typed }) => at === 'keypad' && typed.length === 4);
  expect(offeredHint(keypad.state, 'next').subject).toBe(4);
});

test('before the UV lamp is used, the only hint at the specimens is to use it', () => {
  const run = until(({ seen }) => seen.length === 6);
  run.apply({ go: 'specimens' });
  expect(['where', 'next', 'answer'].map((tier) => offeredHint(run.state, tier))).toEqual([
    { station: 'specimens', tier: 'where', subject: 0, thing: 'board', tool: 'lamp' },
    undefined,
    undefined,
  ]);
});

test('a recording that bought hints which are no longer offered pays for them as it did', () => {
  const { recording } = until(({ seen }) => seen.length === 6);
  const bought = [
    { go: 'specimens' },
    ...['where', 'next', 'next', 'where', 'next', 'answer'].map((hint) => ({ hint })),
  ];
  const moves = [...recording.moves, ...bought.map((command) => [recording.ticks, command])];
  expect(replay(rules, { ...recording, moves }).state.timer.elapsed - recording.ticks).toBe(
    (15 * 2 + 30 * 3 + 60) * 10,
  );
});
