import { describeRules } from '@arcade/rules-suite';
import { playWith, Run } from '@arcade/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { rideSeeds } from './sweep/riders';
import { createCourse, followSled } from './course';
import { rulebook } from './rulebook';
import { COMMANDS, rules } from './rules';
import { scoreOf } from './state';
import { isHazard } from './things';
import { speedAt, STEER_SPEED } from './tuning';

/** A run on a slope that holds these things and nothing else. */
function ride(things = [], { z = 0, mode = 'classic' } = {}) {
  const run = Run.start(rules, 1, { mode });
  const { state } = run;
  state.sled.z = z;
  state.course.route = [
    { x: 0, z: 0, jump: false },
    { x: 0, z: 1e6, jump: false },
  ];
  state.course.things = things.map(([kind, x, ahead, y = 0]) => ({ kind, x, y, z: z + ahead }));
  const wait = (seconds) => playWith(run, () => undefined, Math.round(seconds * 60));
  return { run, state, sled: state.sled, wait };
}

describe.each(['classic', 'expedition'])('%s', (mode) => {
  describeRules(mode, {
    rulebook,
    setup: { mode },
    createBot,
    commands: fc.constantFrom(...COMMANDS),
    steps: 1800,
  });

  test('a rider with human limits lasts five minutes, and one who does not steer never does', () => {
    expect(['careful', 'idle', 'left', 'right'].map((rider) => rideSeeds(mode, rider, 15).survived)).toEqual([
      15, 0, 0, 0,
    ]);
  });

  test('the route asks for at most 65% of the steering', () => {
    const course = createCourse(3, mode);
    for (let z = 0; z < 8000; z += 100) {
      followSled(course, mode, z);
      course.route.slice(1).forEach((to, index) => {
        const from = course.route[index];
        expect((Math.abs(to.x - from.x) / (to.z - from.z)) * speedAt(to.z)).toBeLessThanOrEqual(
          STEER_SPEED * 0.6501,
        );
      });
    }
  });
});

test('hazards come faster with distance', () => {
  const perSecond = (z) => {
    let count = 0;
    for (let seed = 0; seed < 30; seed++) {
      const course = createCourse(seed, 'classic');
      followSled(course, 'classic', z);
      count += course.things.filter((thing) => isHazard(thing) && thing.z < z + 200).length;
    }
    return (count / 200) * speedAt(z);
  };
  expect(perSecond(1500)).toBeGreaterThan(perSecond(100) * 1.2);
  expect(perSecond(4000)).toBeGreaterThan(perSecond(1500) * 1.2);
});

test('the speed rises steadily from 14 to 34 m/s in two minutes, and stays there', () => {
  const { sled, wait } = ride();
  const speeds = [0, 60, 60, 60].map((seconds) => (wait(seconds), speedAt(sled.z)));
  expect(speeds.map(Math.round)).toEqual([14, 24, 34, 34]);
});

test('sideways speed arrives in 150 ms and stops in 100, and a tap moves half a sled', () => {
  const { run, sled, wait } = ride();
  run.apply('+right');
  wait(0.15);
  expect(sled.sideSpeed).toBe(STEER_SPEED);
  run.apply('-right');
  wait(0.1);
  expect(sled.sideSpeed).toBe(0);
  const before = sled.x;
  run.apply('+left');
  wait(0.1);
  run.apply('-left');
  wait(1);
  expect(before - sled.x).toBeCloseTo(0.5, 0.7);
});

test.each([
  [0.1, 'jump'],
  [0.15, 'none'],
])('a jump lasts 0.7 s; pressed %f s before landing, the flight is then %s', (early, flight) => {
  const { run, sled, wait } = ride();
  run.apply('jump');
  wait(0.7 - early);
  run.apply('jump');
  wait(early);
  expect([sled.y, sled.flight]).toEqual([0, flight]);
});

test.each([
  ['fir', true],
  ['snowman', true],
  ['boulder', true],
  ['snowball', true],
  ['stump', false],
  ['stone', false],
  ['crevasse', false],
])('a %s ends the run, and does so in a jump: %s', (kind, isTall) => {
  expect(ride([[kind, 0, 12]], { z: 5000 }).wait(1).outcome).toBeDefined();
  const { run, wait } = ride([[kind, 0, 12]], { z: 5000 });
  run.apply('jump');
  expect(wait(1).outcome !== undefined).toBe(isTall);
});

test('a graze between two ticks still counts, at top speed', () => {
  for (let ahead = 10; ahead < 10.6; ahead += 0.05)
    expect(ride([['stump', 0.895, ahead]], { z: 5000 }).wait(1).outcome).toBeDefined();
});

test('the score is the distance and 10 a gift, and a near miss adds nothing in classic', () => {
  const { state, sled, wait } = ride([
    ['gift', 0, 5],
    ['fir', 1.5, 8],
    ['gift', 0.5, 10],
    ['gift', 4, 12],
  ]);
  wait(2);
  expect(scoreOf(state)).toBe(Math.floor(sled.z) + 20);
  expect(state.tally).toMatchObject({ gifts: 2, nearMisses: 1, streak: 0, bestStreak: 2 });
});

test('two riders on one seed meet the same course', () => {
  const hazardsFor = (aim) =>
    playWith(Run.start(rules, 4, { mode: 'expedition' }), createBot(aim), 1200).state.course.things.filter(
      isHazard,
    );
  expect(hazardsFor('points')).toEqual(hazardsFor('survive'));
});

describe('expedition', () => {
  const mode = 'expedition';

  test('a near miss doubles what follows, for a while', () => {
    const { state, wait } = ride(
      [
        ['fir', 1.5, 5],
        ['gift', 0, 10],
      ],
      { mode },
    );
    wait(1);
    expect([state.multiplier, state.bonus > 20]).toEqual([2, true]);
    wait(2.5);
    expect(state.multiplier).toBe(1);
  });

  test('a ramp flies over stumps', () => {
    expect(
      ride(
        [
          ['ramp', 0, 5],
          ['stump', 0, 10],
          ['stump', 0, 20],
        ],
        { mode },
      ).wait(3).outcome,
    ).toBeUndefined();
  });

  test('ice slows the steering', () => {
    const sideSpeedOver = (things) => {
      const { run, sled, wait } = ride(things, { mode });
      run.apply('+right');
      wait(0.15);
      return sled.sideSpeed;
    };
    expect(sideSpeedOver([['ice', 0, 1]])).toBeLessThan(sideSpeedOver([]) * 0.6);
  });
});
