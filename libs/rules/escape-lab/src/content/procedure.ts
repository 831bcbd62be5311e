import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';

export const TANK_COUNT = 5;

export interface Tank {
  /** From 1, on the left. */
  number: number;
  heat: number;
  mass: number;
}

/** No two tanks share a reading, so each choice names exactly one. */
export const CHOICES = {
  warmest: ['heat', -1],
  coldest: ['heat', 0],
  heaviest: ['mass', -1],
  lightest: ['mass', 0],
  leftmost: ['number', 0],
  rightmost: ['number', -1],
  secondColdest: ['heat', 1],
  secondHeaviest: ['mass', -2],
} as const;

/** The last two look back at the tank flushed before. */
export const TESTS = {
  endsEven: (badge) => item(badge, 3) % 2 === 0,
  contains: (badge, digit) => badge.includes(digit),
  startsAbove: (badge, digit) => item(badge, 0) > digit,
  descends: (badge) => item(badge, 0) > item(badge, 3),
  sumIsOdd: (badge) => badge.reduce((sum, digit) => sum + digit) % 2 === 1,
  lastInBadge: (badge, _digit, last) => badge.includes(last?.number ?? -1),
  lastOutweighs: (badge, _digit, last) => (last?.mass ?? 0) > item(badge, 2) * 10 + item(badge, 3),
} satisfies Record<string, (badge: number[], digit: number, last?: Tank) => boolean>;

export type Choice = keyof typeof CHOICES;
export type Test = keyof typeof TESTS;

export interface Rule {
  test: Test;
  digit: number;
  ifSo: Choice;
  otherwise: Choice;
}

export interface Procedure {
  badge: number[];
  tanks: Tank[];
  /** As they are written on the board. */
  rules: Rule[];
  /** What the UV lamp shows. */
  correction: { index: number; rule: Rule };
  /** The numbers of the tanks, in the order in which to flush them. */
  solution: number[];
}

function follow(rules: readonly Rule[], badge: number[], tanks: readonly Tank[]): number[] {
  const flushed: Tank[] = [];
  for (const { test, digit, ifSo, otherwise } of rules) {
    const [reading, rank] = CHOICES[TESTS[test](badge, digit, flushed.at(-1)) ? ifSo : otherwise];
    const full = tanks.filter((tank) => !flushed.includes(tank)).sort((a, b) => a[reading] - b[reading]);
    flushed.push(item(full, (rank + full.length) % full.length));
  }
  return flushed.map(({ number }) => number);
}

export function composeProcedure(random: Random, level: Level): Procedure {
  const readings = (least: number, count: number): number[] =>
    shuffled(random, range(count)).map((each) => least + each);
  const [heats, masses] = [readings(4, 34), readings(20, 70)];
  const tanks = range(TANK_COUNT).map((index) => ({
    number: index + 1,
    heat: item(heats, index),
    mass: item(masses, index),
  }));
  const badge = readings(1, 9).slice(0, 4);
  const tests = Object.keys(TESTS) as Test[];

  const drawRule = (test: Test): Rule => {
    const choices = shuffled(random, (Object.keys(CHOICES) as Choice[]).slice(0, level === 1 ? 6 : 8));
    return { test, digit: 2 + randomBelow(random, 6), ifSo: item(choices, 0), otherwise: item(choices, 1) };
  };

  for (;;) {
    const simple = shuffled(random, tests.slice(0, level === 1 ? 4 : 5));
    const asked =
      level < 3 ? simple.slice(0, 3) : [...simple.slice(0, 2), ...shuffled(random, tests.slice(5))];
    const rules = asked.map(drawRule);
    const correction = { index: pick(random, range(rules.length)), rule: drawRule(item(simple, 3)) };
    const solution = follow(rules.with(correction.index, correction.rule), badge, tanks);
    if (solution.join() !== follow(rules, badge, tanks).join())
      return { badge, tanks, rules, correction, solution };
  }
}
