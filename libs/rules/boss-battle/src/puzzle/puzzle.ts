import { item, randomBelow, seededRandom } from '@arcade/sim';
import type { Combat } from '../combat/combat';
import { isSameOrder, type Plan } from '../combat/orders';
import { questOf } from '../quest/rounds';
import type { PuzzleSetup, Quest } from '../quest/state';
import { BOOK } from './book';
import { ENTRY_LENGTH, readEntry } from './entries';
import { LEVELS } from './levels';
import { drawPosition, fittedTo } from './position';

/** Of each level's puzzles, the first are the dailies of two years, and the rest are for free play. */
export const DAILY_WEEKS = 104;
export const PUZZLES_PER_LEVEL = 164;

const POINTS = { solved: 2000, level: 500 };
/** What is left of the points after each retry, in percent. */
const RETRY_PERCENT = [100, 80, 65, 50, 40, 30, 25, 20];

export function puzzleAt(level: number, index: number): { position: Combat; solution: Plan[] } {
  const text = item(BOOK, level).slice(index * ENTRY_LENGTH, (index + 1) * ENTRY_LENGTH);
  const { draw, line } = readEntry(text, item(LEVELS, level).heroes);
  return { position: fittedTo(drawPosition(level, draw), line), solution: line };
}

export function startPuzzle(seed: number, { level, week }: PuzzleSetup): Quest {
  const index =
    week === undefined
      ? DAILY_WEEKS + randomBelow(seededRandom(seed), PUZZLES_PER_LEVEL - DAILY_WEEKS)
      : week % DAILY_WEEKS;
  const { position, solution } = puzzleAt(level, index);
  return { ...questOf(position), puzzle: { level, solution } };
}

export function pointsFor(level: number, retries: number): number {
  const percent = item(RETRY_PERCENT, Math.min(retries, RETRY_PERCENT.length - 1));
  return ((POINTS.solved + POINTS.level * level) * percent) / 100;
}

export function puzzleScore({ phase, rewinds }: Quest, level: number): number {
  return phase === 'won' ? pointsFor(level, rewinds) : 0;
}

/** Where a failed try left the only winning line, and how many of that round's orders were right. */
export function firstMistake({ opening, played }: Quest, solution: Plan[]): { round: number; right: number } {
  const counts = played.map(
    (plan, round) =>
      opening.heroes.filter((hero, place) =>
        isSameOrder(hero, item(plan, place), item(item(solution, round), place)),
      ).length,
  );
  const index = Math.max(
    0,
    counts.findIndex((count) => count < opening.heroes.length),
  );
  return { round: index + 1, right: counts[index] ?? 0 };
}
