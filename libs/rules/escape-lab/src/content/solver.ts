import { item } from '@arcade/sim';

/** Pencil marks: for each item, one bit for each value that it may still take. */
export type Grid = number[];

export interface Clue {
  /** The items that it speaks of. */
  about: number[];
  /** False once a glance at the marks shows that the clue cannot be met. */
  canHold: (grid: Grid) => boolean;
}

export interface Puzzle {
  /** The value of each item. The solver uses only its length. */
  solution: number[];
  /** Items take one place each. */
  isOrdering: boolean;
  /** Outside an ordering, how many values each item has. By default, two. */
  sizes?: number[];
  clues: Clue[];
}

/** How many clues may be read together. */
export type Depth = 1 | 2;

/** A value ruled out because, were it so, two clues would clash. */
export interface Clash {
  subject: number;
  value: number;
  clues: Clue[];
}

export interface Working {
  grid: Grid;
  /** The items in the order in which they were settled. */
  settled: number[];
  clashes: Clash[];
}

const VALUES = [0, 1, 2, 3, 4, 5];
const VALUES_OF = Array.from({ length: 64 }, (_, marks) => VALUES.filter((value) => (marks >> value) & 1));

export function candidates(grid: Grid, subject: number): number[] {
  return item(VALUES_OF, item(grid, subject));
}

export function blankGrid({ solution, isOrdering, sizes }: Puzzle): Grid {
  return solution.map((_, subject) => (1 << (isOrdering ? solution.length : (sizes?.[subject] ?? 2))) - 1);
}

/** A clue that holds if some choice among the marks of its items passes `test`, which gets them in that order. */
export function clueOn(about: number[], test: (values: number[]) => boolean): Clue {
  const values = about.map(() => 0);
  const canHold = (grid: Grid, index = 0): boolean => {
    const subject = about[index];
    if (subject === undefined) return test(values);
    return candidates(grid, subject).some((value) => {
      values[index] = value;
      return canHold(grid, index + 1);
    });
  };
  return { about, canHold: (grid) => canHold(grid) };
}

export function suppose({ isOrdering }: Puzzle, grid: Grid, subject: number, value: number): Grid {
  const bit = 1 << value;
  const supposed = grid.slice();
  for (let other = 0; isOrdering && other < grid.length; other++) supposed[other] = item(grid, other) & ~bit;
  supposed[subject] = bit;
  return supposed;
}

/**
 * Reasons as a person does, always by the easiest means that still gives something: the only place left, then one
 * clue, then two together. It never branches or backtracks. It stops when stuck, or once `goal` is settled.
 */
export function solve(puzzle: Puzzle, depth: Depth, start = blankGrid(puzzle), goal = -1): Working {
  const working: Working = { grid: start.slice(), settled: [], clashes: [] };
  const { grid, settled } = working;
  const useClue = (clue: Clue): boolean => narrow(puzzle, grid, clue);
  while (settled.length < grid.length && !settled.includes(goal)) {
    const hasGained =
      settleOne(puzzle, working) ||
      fillOnlyPlace(puzzle, grid) ||
      puzzle.clues.some(useClue) ||
      (depth === 2 && findClash(puzzle, working));
    if (!hasGained) break;
  }
  return working;
}

export function isSolved({ grid, settled }: Working): boolean {
  return settled.length === grid.length;
}

/** Whether the clues allow two answers or more, so that no reasoning at all could choose between them. */
export function isAmbiguous(puzzle: Puzzle): boolean {
  let answers = 0;
  const search = (grid: Grid, subject: number): boolean => {
    if (!puzzle.clues.every((clue) => clue.canHold(grid))) return false;
    if (subject === grid.length) return ++answers > 1;
    return candidates(grid, subject).some((value) =>
      search(suppose(puzzle, grid, subject, value), subject + 1),
    );
  };
  return search(blankGrid(puzzle), 0);
}

/** An item with one value left takes it from all the others. */
function settleOne(puzzle: Puzzle, { grid, settled }: Working): boolean {
  const subject = grid.findIndex((_, each) => candidates(grid, each).length === 1 && !settled.includes(each));
  if (subject < 0) return false;
  Object.assign(grid, suppose(puzzle, grid, subject, item(candidates(grid, subject), 0)));
  settled.push(subject);
  return true;
}

/** A value that only one item can take is that item's. */
function fillOnlyPlace({ isOrdering }: Puzzle, grid: Grid): boolean {
  for (let value = 0; isOrdering && value < grid.length; value++) {
    const bit = 1 << value;
    const canTake = (marks: number): boolean => (marks & bit) !== 0;
    const subject = grid.findIndex(canTake);
    if (subject < 0 || grid[subject] === bit || subject !== grid.findLastIndex(canTake)) continue;
    grid[subject] = bit;
    return true;
  }
  return false;
}

/** Strikes out each value that the clue forbids. */
function narrow(puzzle: Puzzle, grid: Grid, clue: Clue): boolean {
  let hasStruck = false;
  for (const subject of clue.about) {
    for (const value of inDoubt(grid, subject)) {
      if (clue.canHold(suppose(puzzle, grid, subject, value))) continue;
      strike(grid, subject, value);
      hasStruck = true;
    }
  }
  return hasStruck;
}

/** Looks for a value from which one clue draws something that another forbids. */
function findClash(puzzle: Puzzle, { grid, clashes }: Working): boolean {
  for (const first of puzzle.clues) {
    for (const subject of first.about) {
      for (const value of inDoubt(grid, subject)) {
        const trial = suppose(puzzle, grid, subject, value);
        narrow(puzzle, trial, first);
        const second = puzzle.clues.find((clue) => !clue.canHold(trial));
        if (!second) continue;
        clashes.push({ subject, value, clues: [first, second] });
        strike(grid, subject, value);
        return true;
      }
    }
  }
  return false;
}

function inDoubt(grid: Grid, subject: number): number[] {
  const values = candidates(grid, subject);
  return values.length > 1 ? values : [];
}

function strike(grid: Grid, subject: number, value: number): void {
  grid[subject] = item(grid, subject) & ~(1 << value);
}
