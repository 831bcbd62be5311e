import { hashOf, playWith, Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from '../bot';
import { plansFor } from '../combat/orders';
import { rules } from '../rules';
import { BOOK } from './book';
import { puzzleOn } from './calendar';
import { ENTRY_LENGTH } from './entries';
import { winningLines } from './proof';
import { firstMistake, puzzleAt, PUZZLES_PER_LEVEL } from './puzzle';

const start = (level, week, seed = 1) => Run.start(rules, seed, { mode: 'puzzle', level, week });
const LEVELS = [0, 1, 2, 3, 4, 5, 6];

function fight(run, plan) {
  for (const [hero, order] of plan.entries()) run.apply({ type: 'order', hero, ...order });
  run.apply({ type: 'fight' });
}

/** Counts wins by sending commands to the rules, with none of the search's code. */
function winsFrom(state) {
  if (state.phase !== 'fight') return Number(state.phase === 'won');
  const give = (now, hero) => {
    const sent = (command) => {
      const next = structuredClone(now);
      rules.apply(next, command, () => undefined);
      return next;
    };
    if (hero === now.plan.length) return winsFrom(sent({ type: 'fight' }));
    const orders = [0, 1, 2].flatMap((action) =>
      [0, 1, 2].map((target) => sent({ type: 'order', hero, action, target })),
    );
    const unaimed = { warrior: [1], mage: [2], archer: [2], rogue: [], bard: [2] }[
      now.combat.heroes[hero].id
    ];
    const keyOf = ({ plan }) =>
      unaimed.includes(plan[hero].action) ? plan[hero].action : JSON.stringify(plan[hero]);
    return [...new Map(orders.map((next) => [keyOf(next), next])).values()].reduce(
      (sum, next) => sum + give(next, hero + 1),
      0,
    );
  };
  return give(state, 0);
}

test.each([
  [0, 0],
  [0, 1],
  [1, 0],
])('level %i, week %i has one winning line, by a count through the rules’ own commands', (level, week) => {
  expect(winsFrom(start(level, week).state)).toBe(1);
});

test.each(LEVELS)('the first puzzle of level %i is proved to have its one line', (level) => {
  const { position, solution } = puzzleAt(level, 0);
  expect(winningLines(position)).toEqual([solution]);
});

test('every puzzle of the book is won by its line, in the third round', () => {
  expect(BOOK.map(({ length }) => length)).toEqual(LEVELS.map(() => PUZZLES_PER_LEVEL * ENTRY_LENGTH));
  const runs = LEVELS.flatMap((level) => [
    ...Array.from({ length: 104 }, (_, week) => start(level, week)),
    ...Array.from({ length: 300 }, (_, seed) => start(level, undefined, seed)),
  ]);
  const ends = runs.map((run) => [playWith(run, createBot(), 20).state.phase, run.state.combat.round].join());
  expect(new Set(ends)).toEqual(new Set(['won,3']));
});

test('the puzzles are those that were proved', () => {
  const puzzles = LEVELS.map((level) =>
    Array.from({ length: PUZZLES_PER_LEVEL }, (_, index) => puzzleAt(level, index)),
  );
  // If this changes, so do players' dailies, and the proofs no longer hold: run the `puzzles` part of the sweep.
  expect(hashOf(JSON.stringify(puzzles))).toBe(45_906_731);
});

test('no daily comes twice in two years, and free play gives none away', () => {
  const positionOf = ({ state }) => JSON.stringify(state.combat);
  const dailies = new Set(Array.from({ length: 104 }, (_, week) => positionOf(start(3, week))));
  const free = new Set(Array.from({ length: 200 }, (_, seed) => positionOf(start(3, undefined, seed))));
  expect([dailies.size, [...free].filter((position) => dailies.has(position))]).toEqual([104, []]);
  expect(free.size).toBeGreaterThan(50);
});

test('the level is the day of the week, from Monday', () => {
  for (let days = -30; days < 1500; days++) {
    const date = new Date(Date.UTC(2027, 0, 4 + days));
    expect(puzzleOn(date.toISOString().slice(0, 10))).toEqual({
      level: (date.getUTCDay() + 6) % 7,
      week: Math.abs(Math.floor(days / 7)),
    });
  }
});

test('a failed try says where it went wrong, and the next is worth less', () => {
  const run = start(3, 0);
  const { solution } = run.state.puzzle;
  fight(run, solution[0]);
  const [first, ...others] = solution[1].map((order) => JSON.stringify(order));
  const slip = plansFor(run.state.combat).find(
    (plan) => JSON.stringify(plan[0]) !== first && JSON.stringify(plan.slice(1)) === `[${others.join()}]`,
  );
  for (const plan of [slip, solution[2]]) fight(run, plan);
  expect([run.state.phase, firstMistake(run.state, solution)]).toEqual(['fallen', { round: 2, right: 2 }]);
  run.apply({ type: 'rewind', round: 2 });
  for (const plan of solution.slice(1)) fight(run, plan);
  // 2,000 and three levels of 500, less a fifth for the retry.
  expect(run.outcome).toEqual({ won: true, score: 2800 });
});
