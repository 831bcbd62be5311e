import { describeRules } from '@arcade/rules-suite';
import { boardOf, playWith, Run } from '@arcade/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';
import { rules } from './rules';
import { secondsShown } from './timer';

const TARGET = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'];
const start = (seed = 7, timed = true) => Run.start(rules, seed, { mode: 'classic', timed });
const atPuzzle = (puzzle) => playWith(start(), createBot(), 100, (state) => state.puzzle === puzzle);
const wait = (run, ticks) => playWith(run, () => undefined, ticks);
const type = (run, code) => [...code].map((digit) => run.apply({ digit: Number(digit) }));

describeRules('classic', {
  rulebook,
  setup: { mode: 'classic', timed: true },
  createBot: () => createBot(3),
  commands: fc.oneof(
    fc.constantFrom('validate', 'erase'),
    fc.record({ flip: fc.nat(6) }),
    fc.record({ digit: fc.nat(9) }),
    fc.record({ from: fc.nat(5), to: fc.nat(5) }),
  ),
  steps: 60,
});

test('seven of the sixteen settings pass the circuit', () => {
  const settings = Array.from({ length: 16 }, (_, bits) => bits.toString(2).padStart(4, '0'));
  const passing = settings.filter((setting) => {
    const run = start();
    for (const [flip, bit] of [...setting].entries()) if (bit === '1') run.apply({ flip });
    run.apply('validate');
    return run.state.puzzle === 2;
  });
  expect(passing).toEqual(['0010', '0110', '1010', '1100', '1101', '1110', '1111']);
});

test('only 72491 passes the keypad, and a wrong code clears the display', () => {
  const run = atPuzzle(2);
  for (const code of ['7249', '19427', '72490']) {
    type(run, code);
    run.apply('validate');
    expect(run.state).toMatchObject({ puzzle: 2, typed: '', wrong: true });
  }
  expect(type(run, '724951')).toEqual([true, true, true, true, true, false]);
  run.apply('erase');
  type(run, '1');
  run.apply('validate');
  expect(run.state).toMatchObject({ puzzle: 3, wrong: false });
});

test('no cable starts in place, and all 265 such orders come up', () => {
  const orders = new Set();
  for (let seed = 0; seed < 3000; seed++) {
    const { cables } = start(seed).state;
    expect(cables.filter((colour, slot) => colour === TARGET[slot])).toEqual([]);
    orders.add(cables.join());
  }
  expect(orders.size).toBe(265);
});

test('a moved cable is inserted, and the drop that completes the order wins', () => {
  const run = atPuzzle(3);
  run.state.cables = ['cyan', 'blue', 'green', 'red', 'yellow', 'purple'];
  run.apply({ from: 0, to: 5 });
  expect(run.state.cables).toEqual(['blue', 'green', 'red', 'yellow', 'purple', 'cyan']);
  expect(run.outcome).toBeUndefined();
  run.apply({ from: 2, to: 0 });
  expect(run.outcome).toEqual({ won: true, score: 6000 - run.recording.ticks });
});

test('a later puzzle cannot be touched early', () => {
  const run = start();
  expect([run.apply({ digit: 7 }), run.apply({ from: 0, to: 1 })]).toEqual([false, false]);
});

test('the run is lost at 600 seconds, and the timer reads zero no sooner', () => {
  const run = wait(start(), 5999);
  expect([run.outcome, secondsShown(run.state.timer)]).toEqual([undefined, 1]);
  run.tick();
  expect([run.outcome?.won, secondsShown(run.state.timer), boardOf(rulebook, run)]).toEqual([
    false,
    0,
    undefined,
  ]);
});

test('an untimed run counts up past ten minutes, and is not ranked', () => {
  const run = wait(start(7, false), 7000);
  expect(secondsShown(run.state.timer)).toBe(700);
  playWith(run, createBot(), 100);
  expect([run.outcome?.won, boardOf(rulebook, run)]).toEqual([true, undefined]);
});
