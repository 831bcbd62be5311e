import { item, shuffled, type Random } from '@arcade/sim';
import { CODE_LENGTH } from '../tuning';
import { compose, range, type Level, type Written } from './compose';
import type { Clue } from './solver';

/** A failed attempt at the keypad: a vial for each position, and how many were in the right one. */
export interface Attempt {
  vials: number[];
  hits: number;
}

const VIALS = range(CODE_LENGTH);

/** Its items are the positions of the code, and its values are vials. */
export function composeLog(random: Random, level: Level): Written<Attempt> {
  const solution = shuffled(random, VIALS);
  const mostHits = level === 1 ? 0 : 2;

  const drawClue = (): Attempt => {
    const vials = shuffled(random, VIALS);
    const hits = vials.filter((vial, position) => vial === solution[position]).length;
    return hits > mostHits ? drawClue() : { vials, hits };
  };

  return compose(random, level, {
    solution,
    isOrdering: true,
    fewest: 4,
    drawClue,
    read: readAttempt,
    suits: (attempts) =>
      attempts.length <= 5 && (level === 1 || attempts.filter(({ hits }) => hits > 0).length >= 2),
  });
}

/** The labels on the vials, in rising order. */
export function drawVials(random: Random): number[] {
  return shuffled(random, range(10))
    .slice(0, CODE_LENGTH)
    .sort((a, b) => a - b);
}

export function readAttempt({ vials, hits }: Attempt): Clue {
  return {
    about: VIALS,
    canHold(grid) {
      let sure = 0;
      let possible = 0;
      for (let position = 0; position < CODE_LENGTH; position++) {
        const bit = 1 << item(vials, position);
        if (grid[position] === bit) sure++;
        if (item(grid, position) & bit) possible++;
      }
      return sure <= hits && hits <= possible;
    },
  };
}
