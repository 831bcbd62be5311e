import { isWon, stands, type Combat } from '../combat/combat';

export const PUZZLE_ROUNDS = 3;

export interface Level {
  heroes: number;
  escorts: number;
  relics: number;
  /** The fewest skills that the winning line uses. */
  skills: number;
}

/** From Monday to Sunday. */
export const LEVELS: readonly Level[] = [
  { heroes: 2, escorts: 0, relics: 0, skills: 2 },
  { heroes: 2, escorts: 1, relics: 0, skills: 2 },
  { heroes: 2, escorts: 2, relics: 0, skills: 3 },
  { heroes: 3, escorts: 1, relics: 0, skills: 3 },
  { heroes: 3, escorts: 1, relics: 1, skills: 4 },
  { heroes: 3, escorts: 2, relics: 1, skills: 4 },
  { heroes: 3, escorts: 2, relics: 2, skills: 5 },
];

/** A puzzle is lost with its first hero, or once its rounds are spent. */
export function isFailed(combat: Combat): boolean {
  return !combat.heroes.every(stands) || (combat.round > PUZZLE_ROUNDS && !isWon(combat));
}
