import { fieldByField } from './joins';
import { integer, tableUpTo } from './schemas';

/** Medals and wins, by the name of what was won. A grade is 1 for a plain win, and more for a better one. */
export type Awards = Record<string, number>;

export const MOST_AWARDS = 2000;

export const awardsFormat = {
  schema: tableUpTo(integer(1), MOST_AWARDS),
  merge: fieldByField<number>(Math.max),
};

/** How many steps of a chain may be played, where winning each one opens the next. The first is always open. */
export function stepsOpen(awards: Awards, chain: readonly string[]): number {
  const firstNotWon = chain.findIndex((id) => awards[id] === undefined);
  return firstNotWon < 0 ? chain.length : firstNotWon + 1;
}
