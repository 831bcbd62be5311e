import { Browser } from '@arcade/profile/testing';
import { describeRules } from '@arcade/rules-suite';
import { playWith, Run } from '@arcade/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { COURSES } from './content/courses';
import { gradeOf, isOpen, MEDAL_KINDS } from './content/medals';
import { layoutOf } from './descent/layout';
import { rideOf } from './descent/rides';
import { standingOf } from './descent/standing';
import { rulebook } from './rulebook';
import { COMMANDS, rules } from './rules';

for (const [mode, course] of [['courses', 18], ['wild'], ['race', 5]])
  describeRules(mode, {
    rulebook,
    setup: { mode, course },
    createBot,
    commands: fc.constantFrom(...COMMANDS),
    steps: 900,
  });

const gradesOf = ({ state }) => MEDAL_KINDS.map((kind) => gradeOf(state.descent, kind));

describe.each(COURSES.map((_, index) => index + 1))('course %i', (course) => {
  test('takes 60 to 90 s, gives a bronze time at a person’s reactions, and has every gold within reach', () => {
    const [bronze, silver, gold] = ['bronze', 'silver', 'gold'].map((rider) => rideOf(rider, course));
    expect([gradesOf(bronze)[0], gradesOf(silver)[0], gradesOf(silver)[1] > 0]).toEqual([1, 2, true]);
    expect([gradesOf(gold), gold.state.descent.crashes]).toEqual([[3, 3, 3], []]);
    expect(gold.outcome.score).toBeGreaterThan(60_000);
    expect(bronze.outcome.score).toBeLessThan(90_000);
  });

  test('gives no medal for time or tricks to a rider who does nothing, though they reach the line', () => {
    const idle = playWith(Run.start(rules, 1, { mode: 'courses', course }), () => undefined, 20_000);
    expect([idle.outcome.won, gradesOf(idle)[0], gradesOf(idle)[1] > 1]).toEqual([true, 0, false]);
  });
});

test('a course is the same on every seed, and a wild slope is not', () => {
  const thingsOf = (mode, seed) => Run.start(rules, seed, { mode, course: 4 }).state.course.things;
  expect(thingsOf('courses', 1)).toEqual(thingsOf('courses', 2));
  expect(thingsOf('wild', 1)).not.toEqual(thingsOf('wild', 2));
});

test('a wild slope can be ridden with no crash, by the safe route and past its three hidden gifts', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [safe, bold] = ['steady', 'gold'].map((rider) => rideOf(rider, 0, seed).state.descent);
      expect([safe.crashes, bold.crashes, bold.secrets]).toEqual([[], [], 3]);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('each course has a board, and eight medals open the second mountain', () => {
  const profile = new Browser().profile(rulebook);
  const opened = [1, 2, 3].map((course) => {
    profile.finish(rideOf('gold', course, course).save, 'Ada');
    return [7, 13].map((later) => isOpen(profile.awards, later));
  });
  expect(opened).toEqual([
    [false, false],
    [false, false],
    [true, false],
  ]);
  expect([1, 2, 4].map((course) => profile.results.board(`courses-${course}`).topTen().length)).toEqual([
    1, 1, 0,
  ]);
});

/** A steady ride to some metres before the first of something on a course, with the sled then set in line with it. */
function before(course, find, metres = 6) {
  const { x = 0, amount, z, from } = find(layoutOf(course, 0));
  const run = playWith(
    Run.start(rules, 0, { mode: 'courses', course }),
    createBot(),
    1e5,
    ({ sled }) => sled.z > (z ?? from) - metres,
  );
  for (const command of ['-left', '-right']) run.apply(command);
  const { sled, descent } = run.state;
  Object.assign(sled, { x: amount ?? x, sideSpeed: 0 });
  descent.boostTicks = 0;
  const events = [];
  run.onEvent = (event) => events.push(event);
  const until = (type, command) =>
    playWith(
      run,
      () => command,
      600,
      () => events.some((event) => event.type === type),
    );
  const wait = (ticks) => playWith(run, () => undefined, ticks);
  return { run, sled, descent, until, wait, last: (type) => events.findLast((event) => event.type === type) };
}
const thing =
  (kind) =>
  ({ things }) =>
    things.find((each) => each.kind === kind);
const feature =
  (kind) =>
  ({ features }) =>
    features.find((each) => each.kind === kind);

describe('in the air', () => {
  test.each([
    [['+left'], 100],
    [['jump'], 250],
    [['jump', '+right'], 525],
  ])('%j is worth %i, and a boost', (commands, points) => {
    const { run, descent, until, last } = before(1, thing('ramp'));
    until('ramp');
    for (const command of commands) run.apply(command);
    until('land');
    expect([last('stunt').points, descent.trickPoints, descent.boostTicks > 60]).toEqual([
      points,
      points,
      true,
    ]);
  });

  test('a flip that is begun too late is a crash, and scores nothing', () => {
    const { run, descent, until, wait, last } = before(1, thing('ramp'));
    until('ramp');
    wait(64);
    run.apply('jump');
    until('land');
    expect([last('wipeOut').mishap, descent.trickPoints]).toEqual(['landing', 0]);
  });

  test('a side that is held from before the ramp, or pressed just before landing, is no spin', () => {
    const { run, until, wait, last } = before(1, thing('ramp'), 1);
    run.apply('+left');
    until('ramp');
    wait(75);
    run.apply('+right');
    until('land');
    expect([last('trick'), last('wipeOut')]).toEqual([undefined, undefined]);
  });
});

test('a rail holds the sled and scores, and a jump off its end adds a boost', () => {
  const [rolled, jumped] = [false, true].map((jumps) => {
    const { run, descent, until, wait } = before(2, feature('rail'));
    until('grind');
    wait(85);
    if (jumps) run.apply('jump');
    until('stunt');
    return [descent.trickPoints > 150, descent.boostTicks > 40];
  });
  expect([rolled, jumped]).toEqual([
    [true, false],
    [true, true],
  ]);
});

test('a crash costs one to three seconds, and the ride goes on', () => {
  const timeWith = (crashes) => {
    const { run, descent, until } = before(1, thing('stump'), 12);
    if (crashes) until('wipeOut');
    playWith(run, createBot(), 600);
    return [run.state.sled.z / 19 - run.state.ticks / 60, descent.crashes.length];
  };
  const [[clean], [crashed, count]] = [timeWith(false), timeWith(true)];
  expect([count, clean - crashed > 1, clean - crashed < 3]).toEqual([1, true, true]);
});

test.each([
  [{ hasShield: true }, 'shielded'],
  [{ rocketTicks: 100 }, 'smash'],
])('with %j a hit is no crash', (power, type) => {
  const { descent, until, last } = before(1, thing('stump'), 12);
  Object.assign(descent, power);
  until(type);
  expect([last(type) !== undefined, descent.crashes, descent.hasShield]).toEqual([true, [], false]);
});

test('a magnet takes the gifts that no line could', () => {
  const { run, until, wait } = before(1, thing('magnet'));
  until('power');
  const { gifts } = run.state.tally;
  wait(170);
  expect(run.state.tally.gifts - gifts).toBeGreaterThan(13);
});

test('beside a bridge is a fall, after which the sled is on the planks', () => {
  const { sled, until, wait, last } = before(9, feature('bridge'), 2);
  const middle = sled.x;
  sled.x += 3;
  until('wipeOut');
  wait(60);
  expect([last('wipeOut').mishap, Math.abs(sled.x - middle) < 0.5]).toEqual(['fall', true]);
});

test('only the flat wagon of a train can be jumped', () => {
  const hits = [0, 4].map((aside) => {
    const { run, sled, wait, last } = before(5, thing('train'), 7);
    sled.x += sled.x > 0 ? -aside : aside;
    run.apply('jump');
    wait(45);
    return last('wipeOut')?.mishap;
  });
  expect(hits).toEqual([undefined, 'hit']);
});

test('an avalanche buries a rider who keeps crashing, and never one who rides on', () => {
  const mishapsOf = (bot) => {
    const run = Run.start(rules, 0, { mode: 'courses', course: 17 });
    const mishaps = [];
    run.onEvent = ({ mishap }) => mishap && mishaps.push(mishap);
    playWith(run, bot, 20_000);
    return mishaps;
  };
  expect([mishapsOf(() => undefined).includes('buried'), mishapsOf(createBot())]).toEqual([true, []]);
});

test('the standing gives the place, and the gap to the rider ahead or, in the lead, behind', () => {
  const at = (z, time = null) => {
    const { state } = Run.start(rules, 0, { mode: 'courses', course: 1 });
    state.sled.z = z;
    state.descent.time = time;
    return state;
  };
  expect(standingOf(at(100), [{ state: at(138) }, { state: at(119) }, { state: at(50) }])).toEqual({
    position: 3,
    gap: 1,
  });
  expect(standingOf(at(138), [{ state: at(100) }, { state: at(119) }])).toEqual({ position: 1, gap: -1 });
  expect(standingOf(at(9999, 70_000), [{ state: at(900), finalTime: 72_500 }])).toEqual({
    position: 1,
    gap: -2.5,
  });
});
