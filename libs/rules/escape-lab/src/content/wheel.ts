import { item, pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { compose, range, type Level, type Written } from './compose';
import { drawGlyphs } from './glyphs';
import { clueOn, type Clue, type Puzzle } from './solver';

export const NOTCHES = 6;

/** How many notches clockwise a glyph may be: from the pointer for the first four, and else from another glyph. */
export const BEARINGS = {
  top: [0],
  bottom: [3],
  upright: [0, 3],
  right: [1, 2],
  inLine: [0],
  facing: [3],
  after: [1],
  beside: [1, 5],
} satisfies Record<string, number[]>;

export type BearingKind = keyof typeof BEARINGS;

/** A glyph, by its ring and its place on that ring. */
export type Spot = [ring: number, place: number];

export interface Bearing {
  kind: BearingKind;
  spot: Spot;
  /** Absent if it is taken from the pointer. */
  from?: Spot;
}

/** Its items are the rings, from the outside in. A ring's value is how many notches it is turned clockwise. */
export interface Wheel extends Written<Bearing> {
  /** The glyphs of each ring, clockwise. Before it is turned, the first is under the pointer. */
  rings: number[][];
}

const FROM_POINTER: BearingKind[] = ['top', 'bottom', 'upright', 'right'];
const KINDS: Record<Level, BearingKind[]> = {
  1: ['top', 'inLine', 'inLine'],
  2: ['bottom', 'inLine', 'facing', 'facing', 'after', 'after'],
  3: ['upright', 'right', 'facing', 'after', 'beside', 'beside'],
};

const wrapped = (notches: number): number => (notches + 2 * NOTCHES) % NOTCHES;

export function composeWheel(random: Random, level: Level): Wheel {
  const rings = range(level === 1 ? 3 : 4).map(() => drawGlyphs(random, NOTCHES));
  const solution = rings.map(() => randomBelow(random, NOTCHES));
  const spotAt = (ring: number, notch: number): Spot => [ring, wrapped(notch - item(solution, ring))];

  const drawClue = (): Bearing => {
    const kind = pick(random, KINDS[level]);
    const [a = 0, b = 0] = shuffled(random, range(rings.length));
    const notches = pick(random, BEARINGS[kind]);
    if (FROM_POINTER.includes(kind)) return { kind, spot: spotAt(a, notches) };
    const origin = randomBelow(random, NOTCHES);
    return { kind, spot: spotAt(a, origin + notches), from: spotAt(b, origin) };
  };

  // What grows with the level is how loosely the clues speak. No two of them have to be read together.
  const written = compose(random, 1, {
    solution,
    isOrdering: false,
    sizes: rings.map(() => NOTCHES),
    fewest: rings.length,
    drawClue,
    read: readBearing,
    suits: (clues) =>
      clues.length <= 6 &&
      clues.filter(({ from }) => from).length >= rings.length - 1 &&
      (level < 3 || clues.some(({ kind }) => kind === 'beside')),
  });
  return { ...written, rings };
}

function readBearing({ kind, spot, from }: Bearing): Clue {
  const allowed = BEARINGS[kind];
  return clueOn(from ? [spot[0], from[0]] : [spot[0]], ([turn = 0, otherTurn = 0]) =>
    allowed.includes(wrapped(spot[1] + turn - (from?.[1] ?? 0) - otherTurn)),
  );
}

export function wheelPuzzle({ solution, clues }: Wheel): Puzzle {
  return { solution, isOrdering: false, sizes: solution.map(() => NOTCHES), clues: clues.map(readBearing) };
}
