import { item } from '@arcade/sim';
import { pared, range, type Written } from './compose';
import { fitted, type Devices, type Kind } from './devices';
import { readAttempt } from './log';
import { mirrorsPuzzle } from './mirrors';
import { readNote } from './notes';
import { pipesPuzzle } from './pipes';
import { readLamp } from './power';
import { readWeighing } from './scales';
import { blankGrid, solve, suppose, type Clue, type Depth, type Puzzle, type Working } from './solver';
import { wavePuzzle } from './wave';
import { wheelPuzzle } from './wheel';

/** One step of a solution. Clues are given by their index. */
export interface Deduction {
  /** The items, settled earlier, that it relies on. */
  known: number[];
  clashes: { subject: number; value: number; clues: number[] }[];
  clues: number[];
}

/** A station as the solver reads it. Specimens and the core are instructions to follow, and need no solver. */
export function puzzleOf(room: Devices, station: Kind): Puzzle | undefined {
  const written = <C>(
    { solution, clues }: Written<C>,
    read: (clue: C) => Clue,
    isOrdering = true,
  ): Puzzle => ({
    solution,
    isOrdering,
    clues: clues.map(read),
  });
  switch (station) {
    case 'power':
      return written(fitted(room, station), readLamp, false);
    case 'keypad':
      return written(fitted(room, station), readAttempt);
    case 'cables':
      return written(fitted(room, station), readNote);
    case 'scales':
      return written(fitted(room, station), readWeighing);
    case 'wheel':
      return wheelPuzzle(fitted(room, station));
    case 'pipes':
      return pipesPuzzle(fitted(room, station));
    case 'mirrors':
      return mirrorsPuzzle(fitted(room, station));
    case 'wave':
      return wavePuzzle(fitted(room, station));
    default:
      return undefined;
  }
}

/** The page asks after every move, to know which hints it can offer. */
const orders = new WeakMap<object, number[]>();

/** A station's items, in the order in which the solver settles them. */
export function solvingOrder(room: Devices, station: Kind): number[] {
  const device = fitted(room, station);
  let order = orders.get(device);
  if (!order) {
    const puzzle = puzzleOf(room, station);
    orders.set(device, (order = puzzle ? solve(puzzle, 2).settled : range(device.solution.length)));
  }
  return order;
}

export function deduction(room: Devices, station: Kind, subject: number): Deduction {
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
