import { item, randomBelow, shuffled, type Random } from '@arcade/sim';
import { range, type Level, type Written } from './compose';
import { edgeAt, FRAMES, neighbour, opposite, portAt, portCount, type Frame } from './frame';
import { candidates, isSolved, solve, type Clue, type Grid, type Puzzle } from './solver';

/** A laser at one port, whose light must leave by another. */
export interface Beam {
  from: number;
  to: number;
}

/** Its items are the mirrors. One at 0 leans like `/`, and one at 1 like `\`. */
export interface Mirrors extends Frame, Written<Beam> {
  cells: number[];
}

type Glass = Frame & { cells: number[] };

const FEWEST_MIRRORS: Record<Level, number> = { 1: 4, 2: 7, 3: 10 };

/** A heading is the side by which the light leaves a cell. */
const reflected = (heading: number, lean: number): number => (lean === 0 ? heading ^ 1 : 3 - heading);

/** The cells that light crosses from a port, and the port that it leaves by. Light can be retraced, so it never loops. */
export function shine(glass: Glass, leans: readonly number[], from: number): { path: number[]; to: number } {
  const start = edgeAt(glass, from);
  const path: number[] = [];
  let side = opposite(start.side);
  for (let cell = start.cell; ;) {
    path.push(cell);
    const lean = leans[glass.cells.indexOf(cell)];
    if (lean !== undefined) side = reflected(side, lean);
    const next = neighbour(glass, { cell, side });
    if (next === undefined) return { path, to: portAt(glass, { cell, side }) };
    cell = next;
  }
}

export function composeMirrors(random: Random, level: Level): Mirrors {
  const frame = FRAMES[level];
  const fewest = FEWEST_MIRRORS[level];
  for (;;) {
    const strewn = {
      ...frame,
      cells: shuffled(random, range(frame.width * frame.height)).slice(0, fewest + level),
    };
    const leans = strewn.cells.map(() => randomBelow(random, 2));
    const turnsIn = (path: number[]): number => path.filter((cell) => strewn.cells.includes(cell)).length;
    // Each route can be run both ways. The lasers take the routes with the most turns.
    const beams = range(portCount(frame))
      .map((from) => ({ from, ...shine(strewn, leans, from) }))
      .filter(({ from, to }) => from < to)
      .sort((a, b) => turnsIn(b.path) - turnsIn(a.path))
      .slice(0, level);
    const cells = strewn.cells
      .filter((cell) => beams.some(({ path }) => path.includes(cell)))
      .sort((a, b) => a - b);
    if (cells.length < fewest) continue;
    const mirrors = {
      ...frame,
      cells,
      clues: beams.map(({ from, to }) => (randomBelow(random, 2) ? { from, to } : { from: to, to: from })),
      solution: cells.map((cell) => item(leans, strewn.cells.indexOf(cell))),
    };
    if (isSolved(solve(mirrorsPuzzle(mirrors), 1))) return mirrors;
  }
}

export function mirrorsPuzzle(mirrors: Mirrors): Puzzle {
  const { cells, solution } = mirrors;
  const read = ({ from, to }: Beam): Clue => {
    const enters = (grid: Grid, cell: number, heading: number): boolean => {
      const mirror = cells.indexOf(cell);
      if (mirror < 0) return leaves(grid, cell, heading);
      // A beam can meet a mirror twice, so its lean is pencilled in for the rest of the way.
      const marks = item(grid, mirror);
      const arrives = candidates(grid, mirror).some((lean) => {
        grid[mirror] = 1 << lean;
        return leaves(grid, cell, reflected(heading, lean));
      });
      grid[mirror] = marks;
      return arrives;
    };
    const leaves = (grid: Grid, cell: number, side: number): boolean => {
      const next = neighbour(mirrors, { cell, side });
      return next === undefined ? portAt(mirrors, { cell, side }) === to : enters(grid, next, side);
    };
    const { cell, side } = edgeAt(mirrors, from);
    // In the order in which the light meets them, so that hints follow the beam.
    const met = shine(mirrors, solution, from).path.map((each) => cells.indexOf(each));
    return {
      about: [...new Set(met.filter((mirror) => mirror >= 0))],
      canHold: (grid) => enters(grid, cell, opposite(side)),
    };
  };
  return { solution, isOrdering: false, clues: mirrors.clues.map(read) };
}
