import type { Role } from './roles';

/** Who carries each relic. What it does is in `hero-turn.ts` and `boss-turn.ts`. */
export const BEARERS = {
  thorns: 'warrior',
  horn: 'warrior',
  tower: 'warrior',
  maul: 'warrior',
  lance: 'mage',
  crown: 'mage',
  ward: 'mage',
  chalice: 'mage',
  feather: 'archer',
  snare: 'archer',
  volley: 'archer',
  barb: 'archer',
} as const satisfies Record<string, Role>;

export type Relic = keyof typeof BEARERS;
export const RELICS = Object.keys(BEARERS) as Relic[];
