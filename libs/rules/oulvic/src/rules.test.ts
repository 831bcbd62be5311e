import { describeRules } from '@arcade/rules-suite';
import { playWith, Run, seededRandom } from '@arcade/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { faultsOf } from './sweep/faults';
import { DIRECTIONS } from './actor';
import { targetOf } from './ghost';
import { rulebook } from './rulebook';
import { mazeFor, rules } from './rules';
import { ghostSpeed, heroSpeed } from './state';

const CELL = 10_000;

for (const mode of ['classic', 'frenzy']) {
  describeRules(mode, {
    rulebook,
    setup: { mode },
    createBot,
    commands: fc.constantFrom(...DIRECTIONS),
    steps: 900,
  });
}

/** Play in a drawn corner of the maze. `@` is the hero; ghosts stay at home unless placed. */
function scene(rows, { level = 1, mode = 'classic' } = {}) {
  const run = Run.start(rules, 1, { mode });
  const { state } = run;
  const y = rows.findIndex((row) => row.includes('@'));
  Object.assign(
    state.maze,
    rows.map((row) => row.replace('@', ' ').padEnd(30, '#')),
  );
  Object.assign(state, { phase: 'play', level });
  Object.assign(state.hero, { x: rows[y].indexOf('@') * CELL, y: y * CELL });
  for (const ghost of state.ghosts) ghost.waits = 1e6;
  const wait = (ticks) => playWith(run, () => undefined, ticks);
  const place = (index, x, direction) =>
    Object.assign(state.ghosts[index], {
      x: x * CELL,
      y: y * CELL,
      direction: DIRECTIONS.indexOf(direction),
      waits: 0,
    });
  return { run, state, wait, place, at: () => [state.hero.x / CELL, state.hero.y / CELL] };
}

describe('mazes', () => {
  test.each([
    ['classic', 1],
    ['classic', 2],
    ['classic', 3],
    ['frenzy', 1],
  ])('%s level %i is sound, and varies', (mode, level) => {
    const mazes = Array.from({ length: 200 }, (_, seed) => mazeFor(mode, level, seededRandom(seed)));
    expect(mazes.flatMap(faultsOf)).toEqual([]);
    expect(new Set(mazes.map(String)).size).toBeGreaterThan(15);
  });

  test('the survey finds a walled-off corner', () => {
    const maze = mazeFor('classic', 1, seededRandom(1));
    maze[1] = `#.#${maze[1].slice(3)}`;
    maze[2] = `##${maze[2].slice(2)}`;
    expect(faultsOf(maze)).toEqual(expect.arrayContaining(['stranded at 1,1', 'dead end at 1,1']));
  });

  test('three distinct ones come round in turn', () => {
    const cells = (level) => [...mazeFor('classic', level, seededRandom(level)).join('')];
    const difference = (a, b) => cells(a).filter((cell, index) => cell !== cells(b)[index]).length;
    expect(difference(1, 4)).toBeLessThan(45);
    for (const [a, b] of [
      [1, 2],
      [2, 3],
      [3, 1],
    ])
      expect(difference(a, b)).toBeGreaterThan(100);
  });

  test('the bot clears all three', () => {
    const { state } = playWith(
      Run.start(rules, 7, { mode: 'classic' }),
      createBot(),
      50_000,
      ({ level }) => level === 4,
    );
    expect(state.level).toBe(4);
  });
});

test.each([
  [1, 0.15, 0.1],
  [5, 0.18, 0.18],
  [6, 0.1875, 0.2],
])('at level %i the hero goes %f cells a tick and ghosts %f', (level, hero, ghost) => {
  const { run, state, wait, place, at } = scene(['#', `#@${' '.repeat(27)}#`, '#'], { level });
  place(0, 8, 'right');
  run.apply('right');
  wait(100);
  expect([at()[0], state.ghosts[0].x / CELL]).toEqual([1 + hero * 100, 8 + ghost * 100]);
});

describe('steering', () => {
  const TEE = ['#', '#@    #', '### ###', '### ###', '#'];

  test('an early turn is remembered, and leftover distance is carried round the corner', () => {
    const { run, wait, at } = scene(TEE);
    run.apply('right');
    wait(2);
    run.apply('down');
    wait(18);
    expect(at()).toEqual([3, 2]);
  });

  test.each([
    [15, [3, 1.25]],
    [17, [3.55, 1]],
  ])('a turn asked for after %i ticks leaves the hero at %j', (ticks, where) => {
    const { run, wait, at } = scene(TEE);
    run.apply('right');
    wait(ticks);
    run.apply('down');
    expect(at()).toEqual(where);
  });

  test('reversing is instant, and a wall stops the hero', () => {
    const { run, wait, at } = scene(TEE);
    run.apply('right');
    wait(3);
    run.apply('left');
    wait(1);
    expect(at()).toEqual([1.3, 1]);
    wait(9);
    expect(at()).toEqual([1, 1]);
  });

  test('a tunnel lets ghosts through and not the hero; a side exit wraps both', () => {
    const { run, state, wait, place, at } = scene(['#', `  @TT${' '.repeat(25)}`, '#']);
    state.hero.direction = DIRECTIONS.indexOf('right');
    run.apply('right');
    wait(10);
    expect(at()).toEqual([2, 1]);
    run.apply('left');
    place(0, 6, 'left');
    wait(80);
    expect([at()[0], state.ghosts[0].x / CELL]).toEqual([20, 28]);
  });
});

test('a dot is 10, a star 15 and a cherry 100, and eating every dot ends nothing', () => {
  const { run, state, wait } = scene(['#', '#@..LC #', ...Array(28).fill('#')]);
  run.apply('right');
  wait(60);
  expect([state.score, state.level, state.phase]).toEqual([135, 1, 'play']);
});

test('a cherry starts a hunt of 8 s, another refreshes it, and the fourth ends the level and the hunt', () => {
  const { run, state, wait } = scene(['#', '#@C#', '## #', '##C#', '##C#', '##C#', '#']);
  run.apply('right');
  wait(4 + 478);
  expect(state.huntTicks).toBe(1);
  run.apply('down');
  wait(12);
  expect(state.huntTicks).toBeGreaterThan(470);
  wait(130);
  expect([state.level, state.huntTicks, state.cherries]).toEqual([2, 0, 0]);
});

test.each([
  [[], 14.5],
  [['right'], 16],
])('with %j pressed during a death, the hero then gets to x = %f', (presses, x) => {
  const { run, wait, place, at } = scene(['#', '#@   #', '#']);
  place(0, 1.5, 'left');
  run.apply('left');
  wait(1);
  presses.forEach((press) => run.apply(press));
  wait(95 + 100 + 10);
  expect(at()[0]).toBe(x);
});

test('each ghost hunts in its own way', () => {
  const { state, place } = scene(['#', `#${' '.repeat(9)}@`, '#']);
  state.hero.direction = DIRECTIONS.indexOf('right');
  place(0, 4, 'right');
  place(3, 8, 'right');
  expect(state.ghosts.map((ghost) => targetOf(state, ghost, 'x'))).toEqual([10, 14, 20, 0]);
});

test.each([1, 10, 60, 500])(
  'at level %i two ghosts head on cost one life, and what was eaten stays eaten',
  (level) => {
    const { run, state, wait, place, at } = scene(['#', `#@.${' '.repeat(26)}#`, '#'], { level });
    place(0, 25, 'left');
    place(1, 25, 'left');
    run.apply('right');
    playWith(
      run,
      () => undefined,
      200,
      ({ phase }) => phase === 'dying',
    );
    expect(state.ghosts[0].x).toBeGreaterThan(state.hero.x);
    wait(95);
    expect([state.lives, state.phase, state.maze[1][2], at()]).toEqual([2, 'ready', ' ', [14.5, 22]]);
  },
);

test('nobody is ever inside a wall, at any level', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 80 }), (seed, level) => {
    const run = Run.start(rules, seed, { mode: 'classic' });
    run.state.level = level;
    playWith(run, createBot(), 600, ({ maze, hero, ghosts }) =>
      [hero, ...ghosts].some(({ x, y }) => {
        for (const round of [Math.floor, Math.ceil])
          if (maze[round(y / CELL)][round(x / CELL) % 30] === '#') throw new Error(`In a wall at ${x},${y}`);
      }),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('frenzy', () => {
  const mode = 'frenzy';

  test('dots multiply during a hunt, and more after a chained cherry', () => {
    const { run, state, wait } = scene(['#', '#@.C.C. #', '#'], { mode });
    run.apply('right');
    wait(60);
    expect(state.score).toBe(10 + 100 + 20 + 200 + 30);
    wait(480);
    expect(state.multiplier).toBe(1);
  });

  test('outrunning a ghost that came close raises the multiplier', () => {
    const { run, state, wait, place } = scene(['#', `#  @C${' '.repeat(24)}#`, '#'], { mode });
    place(0, 2, 'right');
    run.apply('right');
    wait(90);
    expect(state.multiplier).toBe(3);
  });

  test('ghosts stay slower than the hero, and it ends after five minutes', () => {
    const { run, state, wait } = scene(['#', '#@#', '#'], { mode, level: 40 });
    expect(ghostSpeed(state)).toBeLessThan(heroSpeed(state));
    expect(wait(17_999).outcome).toBeUndefined();
    run.tick();
    expect(run.outcome).toEqual({ won: true, score: 0 });
  });
});
