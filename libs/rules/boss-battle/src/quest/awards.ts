import { item, type Awards } from '@arcade/sim';
import type { HeroId } from '../combat/heroes';
import { LEVELS } from '../puzzle/levels';
import { TOP_RANK } from '../saga/ranks';
import type { Quest } from './state';

export const LESSON_AWARD = 'lesson';
export const RANK_AWARDS = Array.from({ length: TOP_RANK + 1 }, (_, rank) => `saga-${rank}`);
export const LEVEL_AWARDS = LEVELS.map((_, level) => `puzzle-${level}`);

/** The rank whose win brings each of the later heroes. */
export const UNLOCKED_BY: Partial<Record<HeroId, number>> = { rogue: 0, bard: 1 };

export function isUnlocked(awards: Awards, hero: HeroId): boolean {
  const rank = UNLOCKED_BY[hero];
  return rank === undefined || item(RANK_AWARDS, rank) in awards;
}

/** Any win counts, and one with no rewind is a grade better. */
export function awardsOf({ phase, saga, puzzle, rewinds }: Quest): Awards {
  const award = saga
    ? item(RANK_AWARDS, saga.rank)
    : puzzle
      ? item(LEVEL_AWARDS, puzzle.level)
      : LESSON_AWARD;
  return phase === 'won' ? { [award]: rewinds === 0 ? 2 : 1 } : {};
}
