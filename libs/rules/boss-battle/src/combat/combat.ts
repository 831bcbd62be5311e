import { item, randomBelow, type Random } from '@arcade/sim';
import { FOES, isAttack, isTyrant, type FoeId, type MoveKind } from './foes';
import { HEROES, type HeroId } from './heroes';
import { RELIC_AMOUNTS, type Relic } from './relics';

export const PARTY_SIZE = 3;
export const MOST_FOES = 3;
/** A mark lasts for the round in which it is set, and the next. */
export const MARK_ROUNDS = 2;
export const FURY_ROUND = 10;

export interface Hero {
  id: HeroId;
  health: number;
  maxHealth: number;
  power: number;
  /** Soaks up damage until the round ends. */
  block: number;
  /** Added to the next strike. */
  edge: number;
  /** Rounds until each skill is ready. */
  firstWait: number;
  secondWait: number;
}

export interface Move {
  kind: MoveKind;
  amount: number;
  /** A place in the party. */
  target: number;
}

export interface Foe {
  id: FoeId;
  health: number;
  maxHealth: number;
  /** Played in a loop, and never changed, so copies share it. */
  moves: Move[];
  /** Where this round's move and the next are in that loop. A swap exchanges them. */
  now: number;
  next: number;
  /** Added to each attack. */
  strength: number;
  poison: number;
  /** Rounds for which it stays marked. */
  marked: number;
}

/** A fight with no chance left in it: a plan has one outcome. */
export interface Combat {
  round: number;
  heroes: Hero[];
  foes: Foe[];
  relics: Relic[];
  /** From this round on, foes grow stronger each round, so that no fight lasts for ever. */
  furyRound: number;
  isPhoenixSpent: boolean;
}

export function recruit(id: HeroId): Hero {
  const { health, power } = HEROES[id];
  return { id, health, maxHealth: health, power, block: 0, edge: 0, firstWait: 0, secondWait: 0 };
}

export function foeWith(id: FoeId, health: number, moves: Move[], strength = 0): Foe {
  return { id, health, maxHealth: health, moves, now: 0, next: 1, strength, poison: 0, marked: 0 };
}

/** Two turns of a foe's script, from a point drawn at random, with drawn targets. A cinder always lights its fuse first. */
export function drawMoves(random: Random, id: FoeId, partySize = PARTY_SIZE): Move[] {
  const { script } = FOES[id];
  const from = id === 'cinder' ? 0 : randomBelow(random, script.length);
  return Array.from({ length: 2 * script.length }, (_, index) => {
    const [kind, amount = 0] = item(script, (from + index) % script.length);
    return { kind, amount, target: randomBelow(random, partySize) };
  });
}

export function openCombat(party: Hero[], foes: Foe[], relics: Relic[] = [], furyRound = FURY_ROUND): Combat {
  const combat = copyOf({
    round: 1,
    heroes: party,
    foes,
    relics: [...relics],
    furyRound,
    isPhoenixSpent: false,
  });
  for (const foe of combat.foes) {
    if (relics.includes('vial')) foe.poison += RELIC_AMOUNTS.vial;
    if (relics.includes('censer')) foe.poison += RELIC_AMOUNTS.censer;
    if (relics.includes('spyglass')) foe.marked = MARK_ROUNDS;
  }
  if (relics.includes('plate')) for (const hero of combat.heroes) addBlock(combat, hero, RELIC_AMOUNTS.plate);
  return combat;
}

/** Searches make millions of copies, and naming the fields is several times faster than spreading them. */
export function copyOf({ round, heroes, foes, relics, furyRound, isPhoenixSpent }: Combat): Combat {
  return {
    round,
    heroes: heroes.map(copyOfHero),
    foes: foes.map(copyOfFoe),
    relics,
    furyRound,
    isPhoenixSpent,
  };
}

function copyOfHero({ id, health, maxHealth, power, block, edge, firstWait, secondWait }: Hero): Hero {
  return { id, health, maxHealth, power, block, edge, firstWait, secondWait };
}

function copyOfFoe({ id, health, maxHealth, moves, now, next, strength, poison, marked }: Foe): Foe {
  return { id, health, maxHealth, moves, now, next, strength, poison, marked };
}

export function stands({ health }: Hero | Foe): boolean {
  return health > 0;
}

/** A tyrant leads its group, which flees when it falls. */
export function isWon({ foes }: Combat): boolean {
  const leader = item(foes, 0);
  return isTyrant(leader.id) ? !stands(leader) : !foes.some(stands);
}

export function isDecided(combat: Combat): boolean {
  return isWon(combat) || !combat.heroes.some(stands);
}

export function healthOf(side: readonly (Hero | Foe)[]): number {
  return side.reduce((sum, { health }) => sum + health, 0);
}

/** The move of this round, or of one to come. */
export function moveOf({ moves, now, next }: Foe, ahead = 0): Move {
  const index = ahead === 0 ? now : ahead === 1 ? next : Math.max(now, next) + ahead - 1;
  return item(moves, index % moves.length);
}

/** A move's figure, with all that adds to an attack or takes from it. */
export function forceOf({ relics }: Combat, foe: Foe, { kind, amount }: Move): number {
  if (!isAttack(kind)) return amount;
  const sapped = foe.poison > 0 && relics.includes('leech') ? RELIC_AMOUNTS.leech : 0;
  return Math.max(0, amount + foe.strength - sapped);
}

/** The first who stands from this place in a line, going round, or -1. */
export function firstStanding(line: readonly (Hero | Foe)[], from: number): number {
  for (let step = 0; step < line.length; step++) {
    const place = (from + step) % line.length;
    if (stands(item(line, place))) return place;
  }
  return -1;
}

export function addBlock({ relics }: Combat, hero: Hero, amount: number): void {
  hero.block += amount + (relics.includes('anvil') ? RELIC_AMOUNTS.anvil : 0);
}
