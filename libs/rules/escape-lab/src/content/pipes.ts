import { item, pick, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';
import { edgeAt, FRAMES, neighbour, opposite, portAt, portCount, SIDES, type Frame } from './frame';
import { clueOn, isSolved, solve, type Clue, type Puzzle } from './solver';

/** Tiles to turn until no pipe is left open, except at the inlet and the outlets. Its values are quarter turns. */
export interface Pipes extends Frame {
  /** The open sides of each tile before it is turned, one bit a side. */
  tiles: number[];
  inlet: number;
  outlets: number[];
  solution: number[];
}

const CROSS = 0b1111;

export const turned = (tile: number, turns: number): number =>
  ((tile << turns) | (tile >> (4 - turns))) & CROSS;

export const isOpenOn = (tile: number, side: number): boolean => ((tile >> side) & 1) === 1;

/** A straight pipe looks the same after two turns. */
export const turnsOf = (tile: number): number => (turned(tile, 2) === tile ? 2 : 4);

export function composePipes(random: Random, level: Level): Pipes {
  const frame = FRAMES[level];
  for (;;) {
    const laid = layTree(random, frame);
    const [inlet = 0, ...outlets] = shuffled(random, range(portCount(frame))).slice(0, level + 2);
    for (const { cell, side } of [inlet, ...outlets].map((port) => edgeAt(frame, port)))
      laid[cell] = item(laid, cell) | (1 << side);
    if (laid.includes(CROSS)) continue;
    const tiles = laid.map((tile) => Math.min(...SIDES.map((turns) => turned(tile, turns))));
    const solution = tiles.map((tile, cell) =>
      SIDES.findIndex((turns) => turned(tile, turns) === laid[cell]),
    );
    const pipes = { ...frame, tiles, inlet, outlets: outlets.sort((a, b) => a - b), solution };
    if (isSolved(solve(pipesPuzzle(pipes), 1))) return pipes;
  }
}

/** Joins every cell by one route. It mostly goes on from the newest cell, which makes long runs and few dead ends. */
function layTree(random: Random, frame: Frame): number[] {
  const laid = range(frame.width * frame.height).map(() => 0);
  const joined = [pick(random, range(laid.length))];
  while (joined.length < laid.length) {
    const cell = pick(random, [...joined.slice(-1), pick(random, joined)]);
    for (const side of shuffled(random, SIDES)) {
      const next = neighbour(frame, { cell, side });
      if (next === undefined || joined.includes(next)) continue;
      laid[cell] = item(laid, cell) | (1 << side);
      laid[next] = 1 << opposite(side);
      joined.push(next);
      break;
    }
  }
  return laid;
}

/** One clue for each joint and each port. Without the list of outlets, any port but the inlet may be one. */
export function pipesPuzzle(pipes: Pipes, knowsOutlets = true): Puzzle {
  const { tiles, inlet, outlets, solution } = pipes;
  const opens = (cell: number, turns: number, side: number): boolean =>
    isOpenOn(turned(item(tiles, cell), turns), side);
  const clues = tiles.flatMap((_, cell) =>
    SIDES.flatMap((side): Clue[] => {
      const next = neighbour(pipes, { cell, side });
      if (next !== undefined)
        return next < cell
          ? []
          : [
              clueOn(
                [cell, next],
                ([a = 0, b = 0]) => opens(cell, a, side) === opens(next, b, opposite(side)),
              ),
            ];
      const port = portAt(pipes, { cell, side });
      const isOpen = port === inlet || outlets.includes(port);
      return knowsOutlets || port === inlet
        ? [clueOn([cell], ([a = 0]) => opens(cell, a, side) === isOpen)]
        : [];
    }),
  );
  return { solution, isOrdering: false, sizes: tiles.map(turnsOf), clues };
}

/** Where the water gets to, with the tiles turned so: each wet cell with its distance, and the ports that it leaves by. */
export function flowOf(
  pipes: Pipes,
  turns: readonly number[],
): { wet: Map<number, number>; spills: number[] } {
  const opens = (cell: number, side: number): boolean =>
    isOpenOn(turned(item(pipes.tiles, cell), item(turns, cell)), side);
  const source = edgeAt(pipes, pipes.inlet);
  const wet = new Map(opens(source.cell, source.side) ? [[source.cell, 0]] : []);
  const spills: number[] = [];
  for (const [cell, distance] of wet) {
    for (const side of SIDES.filter((each) => opens(cell, each))) {
      const next = neighbour(pipes, { cell, side });
      if (next === undefined) spills.push(portAt(pipes, { cell, side }));
      else if (!wet.has(next) && opens(next, opposite(side))) wet.set(next, distance + 1);
    }
  }
  return { wet, spills: spills.filter((port) => port !== pipes.inlet) };
}
