import { describeRules } from '@arcade/rules-suite';
import { packRecording, playWith, Run, verify } from '@arcade/sim';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { STEP_BACK } from './commands';
import { STATIONS, THINGS } from './content/room';
import { formatScore } from './times';
import { rulebook } from './rulebook';
import { rules } from './rules';

const start = (level = 2, seed = 7) => Run.start(rules, seed, { mode: 'protocol', timed: true, level });
const until = (stop, run = start()) => playWith(run, createBot(), 500, stop);
const lit = () => until(({ solved }) => solved.length === 1);
const wait = (run, ticks) => playWith(run, () => undefined, ticks);
const enter = (run, digits) =>
  [...digits.map((digit) => ({ digit })), 'validate'].map((command) => run.apply(command));

function secondsSpent(run, command) {
  const before = run.state.timer.elapsed;
  return run.apply(command) ? (run.state.timer.elapsed - before) / 10 : 'refused';
}

describeRules('protocol', {
  rulebook,
  setup: { mode: 'protocol', timed: true, level: 3 },
  createBot: () => createBot(2),
  commands: fc.oneof(
    fc.constantFrom('validate', 'erase', 'shine'),
    fc.record({ flip: fc.nat(6) }),
    fc.record({ digit: fc.nat(9) }),
    fc.record({ from: fc.nat(5), to: fc.nat(5) }),
    fc.record({ go: fc.constantFrom('room', ...STATIONS, ...THINGS) }),
    fc.record({ hint: fc.constantFrom('where', 'next', 'answer') }),
    fc.record({ mark: fc.nat(24) }),
  ),
  steps: 90,
});

test('nothing but the power can be reached in the dark', () => {
  expect([...STATIONS, ...THINGS].filter((go) => start().apply({ go }))).toEqual(['power']);
});

test('lamps answer only to a test, and a failed one costs 20 seconds once', () => {
  const run = until(({ at }) => at === 'power');
  expect(run.state.lamps).toEqual([]);
  expect([secondsSpent(run, 'validate'), secondsSpent(run, 'validate')]).toEqual([20, 'refused']);
  expect(run.state.lamps).toContain(false);
  run.apply({ flip: 0 });
  expect(run.state.lamps).toEqual([]);
});

test('the three middle stations go in any order, and the core waits for all of them', () => {
  for (const order of [
    ['specimens', 'keypad', 'cables'],
    ['cables', 'specimens', 'keypad'],
  ]) {
    const run = until(({ hasShone }) => hasShone);
    for (const station of order) {
      run.apply({ go: 'core' });
      expect(run.apply({ digit: 1 })).toBe(false);
      run.apply({ go: station });
      until(({ at }) => at === 'room', run);
    }
    expect(run.state.solved).toEqual(['power', ...order]);
    run.apply({ go: 'core' });
    enter(run, run.state.room.core.solution);
    expect(run.outcome?.won).toBe(true);
  }
});

test('a tank is flushed once, and an unfinished entry costs nothing', () => {
  const run = lit();
  run.apply({ go: 'specimens' });
  expect(enter(run, [0, 6, 2, 2])).toEqual([false, false, true, false, false]);
  expect(run.state.mistakes).toBe(0);
});

test('any chosen tank can be put back', () => {
  const run = lit();
  for (const command of [{ go: 'specimens' }, { digit: 2 }, { digit: 5 }, { unpick: 2 }]) run.apply(command);
  expect([run.state.typed, run.apply({ unpick: 2 })]).toEqual(['5', false]);
});

test('digits wait at their station, unless the move is one that recordings made', () => {
  const typedAfter = (...commands) => {
    const run = lit();
    for (const command of [{ go: 'keypad' }, { digit: 4 }, { digit: 1 }, ...commands]) run.apply(command);
    return run.state.typed;
  };
  expect(typedAfter(STEP_BACK, { go: 'specimens' })).toBe('');
  expect(typedAfter(STEP_BACK, { go: 'specimens' }, { digit: 3 }, STEP_BACK, { go: 'keypad' })).toBe('41');
  expect(typedAfter({ go: 'room' }, { go: 'keypad' })).toBe('');
});

test('the UV lamp must be found, and the procedure too', () => {
  const run = lit();
  run.apply({ go: 'board' });
  expect(run.apply('shine')).toBe(false);
  run.apply({ go: run.state.room.hidden.lamp });
  expect(run.apply('shine')).toBe(true);
});

test('hints cost 15, 30 and 60 seconds, and none is sold twice', () => {
  const run = start();
  const costs = ['where', 'where', 'next', 'next', 'answer', 'answer', 'next'].map((hint) =>
    secondsSpent(run, { hint }),
  );
  expect(costs).toEqual([15, 'refused', 30, 30, 60, 'refused', 'refused']);
  expect(run.state.hints[1].subject).not.toBe(run.state.hints[2].subject);
});

test('while a clue is missing, the hint is where to find it', () => {
  const run = lit();
  expect(run.apply({ hint: 'next' })).toBe(false);
  for (const thing of ['shelf', 'terminal']) {
    run.apply({ hint: 'where' });
    expect(run.state.hints.at(-1)).toMatchObject({ station: 'keypad', thing });
    run.apply({ go: thing });
  }
  expect(run.apply({ hint: 'next' })).toBe(true);
});

test('a hint never ends the run, but a mistake can', () => {
  const run = wait(
    until(({ at }) => at === 'power'),
    5850,
  );
  expect(run.apply({ hint: 'where' })).toBe(false);
  run.apply('validate');
  expect([run.outcome?.won, run.state.timer.elapsed]).toEqual([false, 6000]);
});

test('overtime keeps what was done, and is not ranked', () => {
  const lost = wait(
    until(({ solved }) => solved.length === 3),
    6000,
  );
  const run = Run.start(rules, 7, { ...lost.recording.setup, overtime: lost.state });
  expect(run.state).toMatchObject({ solved: lost.state.solved, seen: lost.state.seen });
  until(undefined, wait(run, 7000));
  expect([run.outcome?.won, verify(rulebook, packRecording(run.recording)).board, lost.outcome.won]).toEqual([
    true,
    undefined,
    false,
  ]);
});

test('a slow escape at a higher level ranks above a quick one below', () => {
  const [quick, slow] = [until(undefined, start(1)), until(undefined, wait(start(2), 5400))];
  expect(slow.outcome.score).toBeGreaterThan(quick.outcome.score);
  expect(formatScore(slow.outcome.score, 'en')).toMatch(/^II 09:0\d\.\d$/);
});

test('a save holds its room, whatever its seed would now generate', () => {
  const saved = lit();
  const { state, recording } = JSON.parse(JSON.stringify(saved.save));
  const run = new Run(rules, {
    state: v.parse(rules.schemas.state, state),
    recording: { ...recording, seed: 8 },
  });
  expect(run.state.room).toEqual(saved.state.room);
  expect(start(2, 8).state.room.code).not.toEqual(saved.state.room.code);
  run.apply({ go: 'keypad' });
  enter(run, saved.state.room.code);
  expect(run.state.solved).toEqual(['power', 'keypad']);
});

test.each([
  ['a cable that does not exist', (room) => (room.cables.clues[0].a = 6)],
  ['a note with no hiding place', (room) => room.hidden.notes.pop()],
  ['a short attempt', (room) => room.keypad.clues[0].vials.pop()],
  ['an unknown rule', (room) => (room.specimens.rules[0].test = 'toString')],
])('a stored room with %s is refused', (_fault, spoil) => {
  const { state } = start();
  expect(v.is(rules.schemas.state, state)).toBe(true);
  spoil(state.room);
  expect(v.is(rules.schemas.state, state)).toBe(false);
});

test('a room whose clues cannot be met does not hang the hints', () => {
  const run = until(({ seen }) => seen.length === THINGS.length);
  for (const attempt of run.state.room.keypad.clues) attempt.hits = 6;
  expect(run.apply({ hint: 'next' })).toBe(false);
});
