import type { Factor } from './damage';
import type { Role } from './fight';

/** Each is emitted once the state shows its effect. */
export type BattleEvent =
  | { type: 'strike' | 'wound'; role: Role; amount: number; factors: Factor[] }
  | { type: 'reload'; role: Role; amount: number }
  | { type: 'stance' | 'fall'; role: Role }
  | { type: 'nextRound' | 'riddle' | 'wrong' | 'solved' | 'slain' | 'wipedOut' | 'defeat' };

export type Report = (event: BattleEvent) => void;
