// Finds the answers of any station by trying them all. Its geometry and its readings are its own.
import { item } from '@arcade/sim';
import { fitted, type Devices, type Outer } from '../content/devices';
import type { Frame } from '../content/frame';
import type { Mirrors } from '../content/mirrors';
import type { Pipes } from '../content/pipes';
import type { Scales } from '../content/scales';
import type { Wave } from '../content/wave';
import type { Bearing, Spot, Wheel } from '../content/wheel';
import { arrangements, codesFor, correctedOrders, litBy, wiringsFor } from './brute-force';

const upTo = (length: number): number[] => [...Array(length).keys()];

/** Every setting of `count` dials that have `stops` positions each. */
function settings(count: number, stops: number): number[][] {
  return upTo(stops ** count).map((whole) =>
    upTo(count).map((dial) => Math.floor(whole / stops ** dial) % stops),
  );
}

/** The squares just outside the grid, clockwise from above its top left cell. */
function rim({ width, height }: Frame): string[] {
  return [
    ...upTo(width).map((x) => [x, -1]),
    ...upTo(height).map((y) => [width, y]),
    ...upTo(width).map((x) => [width - 1 - x, height]),
    ...upTo(height).map((y) => [-1, height - 1 - y]),
  ].map(String);
}

/** It stops at a handful, since there can be thousands without the outlets. */
function pipeRuns(pipes: Pipes, knowsOutlets: boolean): number[][] {
  const { width, tiles, inlet, outlets } = pipes;
  const ports = rim(pipes);
  const found: number[][] = [];
  const lay = (turns: number[], laid: string[]): void => {
    const cell = turns.length;
    if (cell === tiles.length) found.push(turns);
    if (cell === tiles.length || found.length > 4) return;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    // Up, right, down and left, as noughts and ones. A quarter turn brings the last to the front.
    let sides = item(tiles, cell).toString(2).padStart(4, '0').split('').reverse().join('');
    for (const tried = new Set<string>(); !tried.has(sides); sides = sides.slice(3) + sides.slice(0, 3)) {
      const meetsRim = [
        [x, y - 1],
        [x + 1, y],
        [x, y + 1],
        [x - 1, y],
      ].every((square, side) => {
        const port = ports.indexOf(String(square));
        const isOpen = sides[side] === '1';
        return port === inlet ? isOpen : port < 0 || !knowsOutlets || isOpen === outlets.includes(port);
      });
      const joins =
        (y === 0 || laid[cell - width]?.[2] === sides[0]) && (x === 0 || laid[cell - 1]?.[1] === sides[3]);
      if (meetsRim && joins) lay([...turns, tried.size], [...laid, sides]);
      tried.add(sides);
    }
  };
  lay([], []);
  return found;
}

/** By the number of mirrors. */
const LEANS: Record<number, number[][]> = {};

function aims(mirrors: Mirrors): number[][] {
  const { width, height, cells, clues } = mirrors;
  const ports = rim(mirrors).map((square) => square.split(',').map(Number));
  const arrives = (leans: number[], from: number, to: number): boolean => {
    let [x = 0, y = 0] = item(ports, from);
    let [dx, dy] = [Number(x < 0) - Number(x === width), Number(y < 0) - Number(y === height)];
    for (;;) {
      [x, y] = [x + dx, y + dy];
      if (x < 0 || y < 0 || x === width || y === height) return x === ports[to]?.[0] && y === ports[to][1];
      const lean = leans[cells.indexOf(y * width + x)];
      if (lean !== undefined) [dx, dy] = lean === 1 ? [dy, dx] : [-dy, -dx];
    }
  };
  const everyLean = (LEANS[cells.length] ??= settings(cells.length, 2));
  return everyLean.filter((leans) => clues.every(({ from, to }) => arrives(leans, from, to)));
}

function masses({ glyphs, clues }: Scales): number[][] {
  const fair = arrangements(upTo(glyphs.length).map((each) => each + 1)).filter((kilos) =>
    clues.every(({ left, right, isLevel }) => {
      const [a = 0, b = 0] = [left, right].map((pan) =>
        pan.reduce((sum, weight) => sum + item(kilos, weight), 0),
      );
      return isLevel ? a === b : a > b;
    }),
  );
  return fair.map((kilos) => kilos.map((kilo) => kilo - 1));
}

function alignments({ rings, clues }: Wheel): number[][] {
  return settings(rings.length, 6).filter((turns) => {
    // On a clock face, whose twelve is the pointer.
    const hour = ([ring, place]: Spot): number => (2 * (place + item(turns, ring))) % 12;
    const isTrue = ({ kind, spot, from = spot }: Bearing): boolean => {
      const [a, b] = [hour(spot), hour(from)];
      return {
        top: a === 0,
        bottom: a === 6,
        upright: a % 6 === 0,
        right: a > 0 && a < 6,
        inLine: a === b,
        facing: Math.abs(a - b) === 6,
        after: a === (b + 2) % 12,
        beside: [2, 10].includes(Math.abs(a - b)),
      }[kind];
    };
    return clues.every(isTrue);
  });
}

function tunings({ wiring, trace }: Wave, has: (trait: number) => boolean): number[][] {
  return settings(wiring.length, 4).filter((knobs) =>
    trace.every((wanted, trait) => {
      const steps = knobs
        .filter((_, knob) => wiring[trait]?.includes(knob))
        .reduce((sum, stop) => sum + stop, 0);
      return !has(trait) || (steps - wanted) % 4 === 0;
    }),
  );
}

/** With only the clues that `has` allows. For the pipes, clue 0 is the list of outlets. */
export function everyAnswer(
  room: Devices,
  station: Outer,
  has: (clue: number) => boolean = () => true,
): number[][] {
  const cut = <D extends { clues: unknown[] }>(device: D): D => ({
    ...device,
    clues: device.clues.filter((_, clue) => has(clue)),
  });
  switch (station) {
    case 'power':
      return litBy(cut(fitted(room, station)).clues);
    case 'keypad':
      return codesFor(cut(fitted(room, station)).clues);
    case 'cables':
      return wiringsFor(cut(fitted(room, station)).clues);
    case 'specimens': {
      const procedure = fitted(room, station);
      return [0, 1, 2].every(has)
        ? correctedOrders(procedure)
        : arrangements([1, 2, 3, 4, 5], procedure.rules.length);
    }
    case 'pipes':
      return pipeRuns(fitted(room, station), has(0));
    case 'mirrors':
      return aims(cut(fitted(room, station)));
    case 'scales':
      return masses(cut(fitted(room, station)));
    case 'wheel':
      return alignments(cut(fitted(room, station)));
    case 'wave':
      return tunings(fitted(room, station), has);
  }
}
