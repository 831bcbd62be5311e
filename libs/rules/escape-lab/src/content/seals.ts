import { item, shuffled, type Random } from '@arcade/sim';
import { range, type Level } from './compose';
import { drawGlyphs } from './glyphs';

/** What a station shows once it is solved: the digit that a glyph stands for. */
export interface Seal {
  glyph: number;
  digit: number;
}

/** One digit of the core's override, written in glyphs. */
export interface Sum {
  plus: number[];
  minus: number[];
}

export interface SealedCore {
  /** One for each of the other stations, in their order. */
  seals: Seal[];
  clues: Sum[];
  solution: number[];
}

/** How many seals each digit of the override is made of. */
const TERMS: Record<Level, number[]> = { 1: [1, 1, 1], 2: [1, 2, 2, 2], 3: [2, 2, 3, 3] };

export function composeSealedCore(random: Random, level: Level, count: number): SealedCore {
  for (;;) {
    const digits = shuffled(random, range(9));
    const seals = drawGlyphs(random, count).map((glyph, index) => ({
      glyph,
      digit: item(digits, index) + 1,
    }));
    const total = (some: Seal[]): number => some.reduce((sum, { digit }) => sum + digit, 0);
    const lines = shuffled(random, TERMS[level].slice(0, count + Number(level > 1))).map((terms) => {
      const used = shuffled(random, seals).slice(0, terms);
      const split = total(used) > 9 ? -1 : terms;
      return { plus: used.slice(0, split), minus: used.slice(split) };
    });
    const solution = lines.map(({ plus, minus }) => total(plus) - total(minus));
    // A digit that comes up twice looks like a slip to the player.
    if (new Set(solution).size < solution.length || solution.some((digit) => digit < 0 || digit > 9))
      continue;
    const glyphs = (some: Seal[]): number[] => some.map(({ glyph }) => glyph);
    return {
      seals,
      clues: lines.map(({ plus, minus }) => ({ plus: glyphs(plus), minus: glyphs(minus) })),
      solution,
    };
  }
}
