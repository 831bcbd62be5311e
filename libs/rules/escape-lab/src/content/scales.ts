import { pick, shuffled, type Random } from '@arcade/sim';
import { compose, range, type Level, type Written } from './compose';
import { drawGlyphs } from './glyphs';
import { candidates, type Clue, type Grid } from './solver';

/** Weights in two pans. The left pan is the heavier, unless they are level. */
export interface Weighing {
  left: number[];
  right: number[];
  isLevel: boolean;
}

/** Its items are the weights, which bear glyphs. A value of 0 is 1 kg, and no two weigh the same. */
export interface Scales extends Written<Weighing> {
  glyphs: number[];
}

/** How many weights a weighing may hold. */
const LOADS: Record<Level, number[]> = { 1: [2], 2: [2, 3, 3], 3: [3, 4, 4] };

const massOf = (values: number[]): number => values.reduce((sum, value) => sum + value + 1, 0);

export function composeScales(random: Random, level: Level): Scales {
  const weights = range(level === 1 ? 4 : 5);
  const solution = shuffled(random, weights);
  const weigh = (pan: number[]): number => massOf(pan.map((weight) => solution[weight] ?? 0));

  const drawClue = (): Weighing => {
    const load = shuffled(random, weights).slice(0, pick(random, LOADS[level]));
    const [a, b] = [load.slice(0, load.length >> 1), load.slice(load.length >> 1)];
    const lead = weigh(a) - weigh(b);
    // A pair that is far heavier than one weight tells next to nothing.
    if (level > 1 && Math.abs(lead) > 2) return drawClue();
    return lead < 0 ? { left: b, right: a, isLevel: false } : { left: a, right: b, isLevel: lead === 0 };
  };

  // What grows with the level is the load. No two weighings have to be read together.
  const written = compose(random, 1, {
    solution,
    isOrdering: true,
    fewest: 3,
    drawClue,
    read: readWeighing,
    suits: (clues) =>
      clues.length <= 5 &&
      (level === 1 || clues.some(({ isLevel }) => isLevel)) &&
      clues.some(({ left, right }) => left.length + right.length > level),
  });
  return { ...written, glyphs: drawGlyphs(random, weights.length) };
}

export function readWeighing({ left, right, isLevel }: Weighing): Clue {
  const about = [...left, ...right];
  /** Puts the weights in their pans one by one. `taken` has a bit for each mass in use. */
  const canLoad = (grid: Grid, index: number, taken: number, lead: number): boolean => {
    const weight = about[index];
    if (weight === undefined) return isLevel ? lead === 0 : lead > 0;
    const sign = index < left.length ? 1 : -1;
    for (const value of candidates(grid, weight))
      if (
        !((taken >> value) & 1) &&
        canLoad(grid, index + 1, taken | (1 << value), lead + sign * (value + 1))
      )
        return true;
    return false;
  };
  return { about, canHold: (grid) => canLoad(grid, 0, 0, 0) };
}
