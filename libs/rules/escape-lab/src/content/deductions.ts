import { item } from '@arcade/sim';
import { pared, range } from './compose';
import { readAttempt } from './log';
import { readNote } from './notes';
import { readLamp } from './power';
import type { Room, Station } from './room';
import { blankGrid, solve, suppose, type Clue, type Depth, type Puzzle, type Working } from './solver';

/** One step of a solution. Clues are given by their index. */
export interface Deduction {
  /** The items, settled earlier, that it relies on. */
  known: number[];
  clashes: { subject: number; value: number; clues: number[] }[];
  clues: number[];
}

/** A station as the solver reads it. Specimens and the core are instructions to follow, and need no solver. */
export function puzzleOf({ power, keypad, cables }: Room, station: Station): Puzzle | undefined {
  if (station === 'power') return { ...power, isOrdering: false, clues: power.clues.map(readLamp) };
  if (station === 'keypad') return { ...keypad, isOrdering: true, clues: keypad.clues.map(readAttempt) };
  return station === 'cables'
    ? { ...cables, isOrdering: true, clues: cables.clues.map(readNote) }
    : undefined;
}

/** A station's items, in the order in which the solver settles them. */
export function solvingOrder(room: Room, station: Station): number[] {
  const puzzle = puzzleOf(room, station);
  return puzzle ? solve(puzzle, 2).settled : range(room[station].solution.length);
}

export function deduction(room: Room, station: Station, subject: number): Deduction {
  const puzzle = puzzleOf(room, station);
  const order = solvingOrder(room, station);
  const earlier = order.slice(0, order.indexOf(subject));
  if (puzzle) return leastReasons(puzzle, earlier, subject);
  // Written instructions settle one item each. A flush depends on those before it.
  return { known: station === 'specimens' ? earlier : [], clashes: [], clues: [subject] };
}

/** Cuts the solver's step down to the clues and facts that it cannot do without. */
function leastReasons(puzzle: Puzzle, earlier: number[], subject: number): Deduction {
  const work = (clues: Clue[], known: number[], depth: Depth): Working => {
    const start = known.reduce(
      (grid, each) => suppose(puzzle, grid, each, item(puzzle.solution, each)),
      blankGrid(puzzle),
    );
    return solve({ ...puzzle, clues }, depth, start, subject);
  };
  const settles = ({ settled }: Working): boolean => settled.includes(subject);
  const depth = settles(work(puzzle.clues, earlier, 1)) ? 1 : 2;
  const clues = pared(puzzle.clues, (kept) => settles(work(kept, earlier, depth)));
  const known = pared(earlier, (kept) => settles(work(clues, kept, depth)));
  const indices = (some: Clue[]): number[] => some.map((clue) => puzzle.clues.indexOf(clue)).sort();
  const clashes = work(clues, known, depth).clashes.map((clash) => ({
    ...clash,
    clues: indices(clash.clues),
  }));
  return { known, clashes, clues: indices(clues) };
}
