import { describe, expect, test } from 'vitest';
import { allAnswers } from '../sweep/brute-force';
import { roomFaults } from '../sweep/faults';
import { deduction, solvingOrder } from './deductions';
import { generateRoom } from './room';
import { isSolved, solve } from './solver';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed * 7919);

describe.each([1, 2, 3])('level %i', (level) => {
  test('rooms have one answer, which deduction reaches', () => {
    expect(seeds(100).flatMap((seed) => roomFaults(generateRoom(seed, level), level))).toEqual([]);
  });

  test('what a hint starts from and the clues it names leave, by brute force, only what it concludes', () => {
    for (const seed of seeds(12)) {
      const room = generateRoom(seed, level);
      for (const station of ['power', 'keypad', 'cables']) {
        const puzzle = room[station];
        for (const subject of solvingOrder(room, station)) {
          const { known, clues } = deduction(room, station, subject);
          const cut = { ...room, [station]: { ...puzzle, clues: clues.map((index) => puzzle.clues[index]) } };
          const left = allAnswers(cut)[station].filter((answer) =>
            known.every((each) => answer[each] === puzzle.solution[each]),
          );
          expect([...new Set(left.map((answer) => answer[subject]))]).toEqual([puzzle.solution[subject]]);
        }
      }
    }
  });
});

test('the audit notices a missing clue, a wrong answer and a wrong level', () => {
  const room = generateRoom(7, 1);
  expect(roomFaults(room, 3)).toContain('keypad is of its level');
  room.power.clues.length = 2;
  room.specimens.solution.reverse();
  expect(roomFaults(room, 1)).toEqual(
    expect.arrayContaining([
      'power has its one answer',
      'power falls to deduction',
      'specimens has its one answer',
    ]),
  );
});

test('the solver reads two clues together, but never three', () => {
  // Switches: each clue allows the listed pairs of values.
  const pair = (a, b, allowed) => ({
    about: [a, b],
    canHold: (grid) => allowed.some(([x, y]) => (grid[a] >> x) & (grid[b] >> y) & 1),
  });
  const differ = (a, b) =>
    pair(a, b, [
      [0, 1],
      [1, 0],
    ]);
  const firstImplies = (a, b) =>
    pair(a, b, [
      [0, 0],
      [0, 1],
      [1, 1],
    ]);
  const two = { solution: [0, 1], isOrdering: false, clues: [differ(0, 1), firstImplies(0, 1)] };
  expect([isSolved(solve(two, 1)), solve(two, 2).grid]).toEqual([false, [0b01, 0b10]]);

  const either = pair(0, 2, [
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  const three = { solution: [1, 0, 1], isOrdering: false, clues: [differ(0, 1), differ(1, 2), either] };
  expect(isSolved(solve(three, 2))).toBe(false);
});

test('seeds give different rooms', () => {
  const answers = seeds(50)
    .map((seed) => generateRoom(seed, 1))
    .map(({ code, cableOrder }) => [code, cableOrder].join());
  expect(new Set(answers).size).toBe(50);
});
