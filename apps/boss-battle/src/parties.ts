import type { Stat } from '@arcade/boss-battle-rules/budget';
import type { ClassicStance } from '@arcade/boss-battle-rules/fight';

export interface Party extends Record<Stat, number[]> {
  stances: ClassicStance[];
}

/** Ready-made parties. Each is within the budgets of both Classic and Legend. */
export const PARTIES = {
  even: { health: [50, 50, 50], attack: [40, 40, 40], stances: ['attack', 'attack', 'attack'] },
  wall: { health: [70, 40, 40], attack: [20, 50, 50], stances: ['defence', 'attack', 'attack'] },
  storm: { health: [45, 60, 45], attack: [30, 60, 30], stances: ['defence', 'attack', 'defence'] },
} satisfies Record<string, Party>;

export type PartyId = keyof typeof PARTIES;
export const PARTY_IDS = Object.keys(PARTIES) as PartyId[];
