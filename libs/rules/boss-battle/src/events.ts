import type { Factor } from './damage';
import type { Role } from './fight';

/** Each is emitted once the state shows its effect. A strike that heals the boss has a negative amount. */
export type BattleEvent =
  | { type: 'strike' | 'wound'; role: Role; amount: number; factors: Factor[] }
  | { type: 'reload' | 'heal'; role: Role; amount: number }
  | { type: 'stance' | 'fall' | 'cover' | 'unseen'; role: Role }
  | { type: 'broken' | 'arrival' | 'relic' | 'rewind' | 'yield' }
  | { type: 'nextRound' | 'riddle' | 'wrong' | 'solved' | 'slain' | 'wipedOut' | 'defeat' };

export type Report = (event: BattleEvent) => void;
