import { item, shuffled, type Random } from '@arcade/sim';
import { MOST_CLASHES } from '../tuning';
import { isSolved, solve, type Clue, type Grid, type Puzzle } from './solver';

export type Level = 1 | 2 | 3;

const MOST_DRAWS = 60;

/** A puzzle as plain data, which a save can hold. */
export interface Written<C> {
  solution: number[];
  clues: C[];
}

interface Recipe<C> {
  solution: number[];
  isOrdering: boolean;
  sizes?: number[];
  /** Any clue at all. Those that the solution breaks are thrown back. */
  drawClue: () => C;
  /** What a clue means to the solver. */
  read: (clue: C) => Clue;
  fewest: number;
  suits: (clues: C[]) => boolean;
}

/** Drops each member in turn, unless `isEnough` then fails. */
export function pared<T>(all: readonly T[], isEnough: (kept: T[]) => boolean): T[] {
  let kept = [...all];
  for (const member of all) {
    const others = kept.filter((each) => each !== member);
    if (isEnough(others)) kept = others;
  }
  return kept;
}

/**
 * Adds true clues until the solver succeeds, then drops those it can do without. At level 3 it must have to read two
 * together; below, it may not.
 */
export function compose<C>(random: Random, level: Level, recipe: Recipe<C>): Written<C> {
  const { solution, isOrdering, sizes, drawClue, read, fewest, suits } = recipe;
  const truth = solution.map((value) => 1 << value);
  const misses = sizes ? slips(solution, sizes) : nearMisses(truth, isOrdering);
  const using = (clues: Clue[]): Puzzle => ({ solution, isOrdering, sizes, clues });
  const meets = (clues: Clue[]) => (grid: Grid) => clues.every((clue) => clue.canHold(grid));
  const isEnough = (clues: Clue[]): boolean => {
    // Most sets that fall short let a near miss through, which is far quicker to see than to solve.
    if (clues.length < fewest || misses.some(meets(clues))) return false;
    const working = solve(using(clues), level === 3 ? 2 : 1);
    return isSolved(working) && working.clashes.length <= MOST_CLASHES;
  };

  for (;;) {
    const drawn: (Clue & { written: C })[] = [];
    let survivors = misses;
    let isComplete = false;
    for (let draw = 0; draw < MOST_DRAWS && !isComplete; draw++) {
      const written = drawClue();
      const clue = { ...read(written), written };
      if (!clue.canHold(truth) || (survivors.length > 0 && survivors.every(meets([clue])))) continue;
      drawn.push(clue);
      survivors = survivors.filter(meets([clue]));
      isComplete = survivors.length === 0 && isEnough(drawn);
    }
    if (!isComplete) continue;
    // The order of the clues steers the solver, so they are judged in the order that the player gets.
    const clues = shuffled(random, pared(drawn, isEnough));
    const written = clues.map((clue) => clue.written);
    if (suits(written) && isEnough(clues) && (level < 3 || !isSolved(solve(using(clues), 1))))
      return { solution, clues: written };
  }
}

/** The solution with two items swapped or, for switches, with one or two flipped. */
function nearMisses(truth: Grid, isOrdering: boolean): Grid[] {
  const flipped = (marks: number): number => 3 - marks;
  return truth.flatMap((first, a) =>
    truth
      .slice(0, isOrdering ? a : a + 1)
      .map((second, b) =>
        isOrdering
          ? truth.with(a, second).with(b, first)
          : truth.with(a, flipped(first)).with(b, flipped(second)),
      ),
  );
}

/** The solution with one dial turned, or with all of them turned alike. */
function slips(solution: number[], sizes: number[]): Grid[] {
  const turned = (steps: number, only: number): Grid =>
    solution.map(
      (value, dial) => 1 << (only < 0 || dial === only ? (value + steps) % item(sizes, dial) : value),
    );
  return range(Math.min(...sizes) - 1).flatMap((step) =>
    [-1, ...solution.keys()].map((only) => turned(step + 1, only)),
  );
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
