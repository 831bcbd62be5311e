import type { Combat } from './combat';
import type { MoveKind } from './foes';
import type { Skill } from './heroes';

export type Cause = 'strike' | 'volley' | 'poison' | 'echo' | 'trick' | 'relic';

/** `hero` and `foe` are places in their lines. Each event is emitted once the combat shows its effect. */
export type CombatEvent =
  | { type: 'skill'; hero: number; skill: Skill; foe?: number }
  /** Negative when the blow heals. */
  | { type: 'damage'; foe: number; amount: number; cause: Cause; hero?: number }
  | { type: 'wasted'; hero: number }
  | { type: 'move'; foe: number; kind: MoveKind }
  | { type: 'foiled'; foe: number; how: 'delayed' | 'broken' | 'tricked' }
  | { type: 'hurt'; hero: number; amount: number; blocked: number; foe: number }
  | { type: 'healed'; hero: number; amount: number }
  | { type: 'mended'; foe: number; amount: number }
  | { type: 'down' | 'spared' | 'charmed'; hero: number }
  | { type: 'felled'; foe: number };

export type CombatReport = (event: CombatEvent) => void;

/** A round in progress: the combat, and what holds only until the round ends. A place of -1 is nobody. */
export interface Turn {
  combat: Combat;
  /** Absent in a search, which then builds no events. */
  report: CombatReport | undefined;
  taunter: number;
  delayed: number;
  tricked: number;
  /** The hero whose allies strike as well as use their skills. */
  singer: number;
  isEchoing: boolean;
  /** By foe: the damage that it has taken, and the number of blows. */
  taken: number[];
  blows: number[];
  /** A foe that rose this round, and has no move yet. */
  risen: number;
}

export function beginTurn(combat: Combat, report?: CombatReport): Turn {
  return {
    combat,
    report,
    taunter: -1,
    delayed: -1,
    tricked: -1,
    singer: -1,
    isEchoing: false,
    taken: [0, 0, 0],
    blows: [0, 0, 0],
    risen: -1,
  };
}

export function holds({ combat }: Turn, relic: Combat['relics'][number]): boolean {
  return combat.relics.includes(relic);
}
