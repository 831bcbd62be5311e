import { Browser } from '@arcade/profile/testing';
import { playWith, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { rulebook } from './rulebook';
import { rules } from './rules';

const taps = (direction, count) => Array(count).fill(`+${direction} -${direction}`).join(' ');
/** What the lesson's words ask for. */
const AS_TOLD = [
  `${taps('right', 4)} drop`,
  `cw cw ${taps('left', 2)} drop`,
  `hold cw ${taps('right', 2)} drop`,
  `${taps('soft', 20)} ${taps('right', 2)} drop`,
  `cw ${taps('soft', 20)} cw drop`,
];

function play(run, inputs) {
  for (const input of inputs.split(' ')) run.apply(input);
  playWith(run, () => undefined, 70);
}

test('doing as it says passes each step, ends in a T-spin double, and enters no board', () => {
  const run = Run.start(rules, 1, { mode: 'lesson', level: 1 });
  const feats = [];
  run.onEvent = (event) => event.type === 'feat' && feats.push([event.feat.lines, event.feat.spin]);
  const steps = AS_TOLD.map((inputs) => (play(run, inputs), run.state.lesson.step));
  expect([steps, feats.at(-1), run.outcome.won]).toEqual([[1, 2, 3, 4, 5], [2, 'full'], true]);
  const profile = new Browser().profile(rulebook);
  expect([profile.finish(run.save, 'Ada').isRanked, profile.awards]).toEqual([false, { lesson: 1 }]);
});

test('a miss sets the same step up again, and waiting never locks a piece', () => {
  const run = Run.start(rules, 1, { mode: 'lesson', level: 1 });
  const { well } = structuredClone(run.state.player);
  play(run, 'hold drop drop');
  playWith(run, () => undefined, 5000);
  expect(run.state.player).toMatchObject({ well, placed: 1, canHold: true });
  expect(run.state.lesson.step).toBe(0);
});
