import { item } from '@arcade/sim';
import type { BossId } from './content/bosses';
import type { Relic } from './content/relics';
import { ROLES, type Role } from './content/roles';
import type { Element } from './elements';
import { RIDDLE_AT_PERCENT, STARTING_RESOURCE } from './tuning';

export { ROLES, type Role };

export const CLASSIC_STANCES = ['attack', 'defence'] as const;
export const STANCES = [...CLASSIC_STANCES, 'guard'] as const;
export type ClassicStance = (typeof CLASSIC_STANCES)[number];
export type Stance = (typeof STANCES)[number];

/** A hero as the player creates one. */
export interface Recruit {
  name: string;
  stance: ClassicStance;
  health: number;
  attack: number;
}

export interface Hero extends Omit<Recruit, 'stance'> {
  role: Role;
  stance: Stance;
  maxHealth: number;
  /** Rage, mana or arrows. */
  resource: number;
}

export interface Boss {
  id: BossId;
  element: Element;
  health: number;
  maxHealth: number;
  attack: number;
}

export interface Fight {
  /** The round about to be played, or the one that ended the fight. */
  round: number;
  heroes: Hero[];
  /** The element of the mage's spell. */
  spell: Element;
  boss: Boss;
  relics: Relic[];
}

export function enlist(recruits: readonly Recruit[]): Hero[] {
  return ROLES.map((role, index) => {
    const recruit = item(recruits, index);
    return { ...recruit, role, maxHealth: recruit.health, resource: STARTING_RESOURCE[role] };
  });
}

export function heroOf({ heroes }: Fight, role: Role): Hero {
  return item(heroes, ROLES.indexOf(role));
}

export function isAlive({ health }: Hero | Boss): boolean {
  return health > 0;
}

export function partyHealth({ heroes }: Fight): number {
  return heroes.reduce((sum, { health }) => sum + health, 0);
}

export function damageDealt({ boss }: Fight): number {
  return boss.maxHealth - boss.health;
}

/** Dead, or weak enough to ask its riddle. */
export function isBeaten({ health, maxHealth }: Boss): boolean {
  return health * 100 <= maxHealth * RIDDLE_AT_PERCENT;
}
