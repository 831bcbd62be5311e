import type { Combat } from '../combat/combat';
import { findWin } from '../combat/planner';

/** Positions kept in each round of the search. */
const WIDTH = 24;

/** The latest round from which a win was found, or 0. A later one may exist: the search is not exhaustive. */
export function lastProvenChance(past: Combat[]): number {
  return past.findLast((combat) => findWin(combat, WIDTH))?.round ?? 0;
}
