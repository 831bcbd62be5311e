import type { Level } from '../content/compose';
import { puzzleOf } from '../content/deductions';
import { STATIONS, THINGS, type Room } from '../content/room';
import { isSolved, solve } from '../content/solver';
import { allAnswers, flushOrders } from './brute-force';

/** Each way in which a room is unfair, or is not of its level. For the tests and the sweep; it does not ship. */
export function roomFaults(room: Room, level: Level): string[] {
  const answers = allAnswers(room);
  const { specimens, cables, hidden } = room;
  const checks: Record<string, boolean> = {
    'five to seven notes': cables.clues.length >= 5 && cables.clues.length <= 7,
    'every note is somewhere': hidden.notes.length === cables.clues.length,
    'no hiding place is empty': THINGS.slice(0, 3).every((thing) => hidden.notes.includes(thing)),
    'the correction matters': flushOrders(specimens, specimens.rules).join() !== specimens.solution.join(),
  };
  for (const station of STATIONS) {
    checks[`${station} has its one answer`] = answers[station].join(' ') === room[station].solution.join();
    const puzzle = puzzleOf(room, station);
    if (!puzzle) continue;
    // The solver is given no answer to peek at.
    const blind = { ...puzzle, solution: puzzle.solution.map(() => 0) };
    checks[`${station} falls to deduction`] =
      solve(blind, 2).grid.map(Math.log2).join() === puzzle.solution.join();
    checks[`${station} is of its level`] = isSolved(solve(blind, 1)) === level < 3;
  }
  return Object.keys(checks).filter((name) => !checks[name]);
}
