import type { Combat } from '@arcade/boss-battle-rules/combat/combat';
import { lastProvenChance } from '@arcade/boss-battle-rules/quest/last-chance';
import { solve, type Problem, type Solution } from '@arcade/boss-battle-rules/solver';

/** Legend's problems and the saga's lost combats share one worker, since each worker is a bundle of its own. */
export function answer(question: Problem | Combat[]): Solution | number {
  return Array.isArray(question) ? lastProvenChance(question) : solve(question);
}
