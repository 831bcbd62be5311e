import { item } from '@arcade/sim';
import { firstStanding, stands } from './combat';
import { RELIC_AMOUNTS } from './relics';
import { holds, type Cause, type Turn } from './turn';

/** Takes health from a foe, whatever its move. `hero` is the one who dealt it, if any did. */
export function harm(turn: Turn, place: number, force: number, cause: Cause, hero?: number): void {
  const { foes } = turn.combat;
  const foe = item(foes, place);
  if (!stands(foe) || force <= 0) return;
  const isExecuted =
    cause === 'strike' &&
    (foe.health - force) * 100 <= foe.maxHealth * RELIC_AMOUNTS.axe &&
    holds(turn, 'axe');
  const amount = isExecuted ? foe.health : Math.min(force, foe.health);
  foe.health -= amount;
  turn.taken[place] = item(turn.taken, place) + amount;
  turn.report?.({ type: 'damage', foe: place, amount, cause, hero });
  if (stands(foe)) return;

  fell(turn, place);
  const next = firstStanding(foes, place);
  if (cause === 'strike' && next >= 0 && holds(turn, 'cleaver')) harm(turn, next, force, 'relic');
}

export function fell(turn: Turn, place: number): void {
  const { foes, heroes } = turn.combat;
  const foe = item(foes, place);
  if (holds(turn, 'spore'))
    for (const other of foes)
      if (stands(other) && other !== foe) other.poison += foe.poison + RELIC_AMOUNTS.spore;
  foe.health = foe.poison = foe.marked = 0;
  turn.report?.({ type: 'felled', foe: place });
  for (const hero of heroes) {
    if (holds(turn, 'bell')) hero.firstWait = hero.secondWait = 0;
    if (holds(turn, 'trophy')) hero.power += RELIC_AMOUNTS.trophy;
  }
  if (holds(turn, 'grail')) heal(turn, weakestOf(heroes), RELIC_AMOUNTS.grail);
}

/** The place of whoever stands with the most health missing, or -1. */
export function weakestOf(line: readonly { health: number; maxHealth: number }[]): number {
  let [weakest, most] = [-1, 0];
  for (let place = 0; place < line.length; place++) {
    const { health, maxHealth } = item(line, place);
    if (health > 0 && maxHealth - health > most) [weakest, most] = [place, maxHealth - health];
  }
  return weakest;
}

/** A blow on a hero, from the foe at `from` or by its doing. Gives the health that it took. */
export function hurt(turn: Turn, place: number, force: number, from: number, pierces = false): number {
  const { combat } = turn;
  const hero = item(combat.heroes, place);
  const blocked = pierces ? 0 : Math.min(hero.block, force);
  const isSpared = force - blocked >= hero.health && !combat.isPhoenixSpent && holds(turn, 'phoenix');
  const amount = Math.min(force - blocked, hero.health - Number(isSpared));
  hero.block -= blocked;
  hero.health -= amount;
  if (amount > 0 && holds(turn, 'scar')) hero.power += RELIC_AMOUNTS.scar;
  turn.report?.({ type: 'hurt', hero: place, amount, blocked, foe: from });
  if (isSpared) {
    combat.isPhoenixSpent = true;
    hero.health = Math.ceil(hero.maxHealth / 2);
    turn.report?.({ type: 'spared', hero: place });
  }
  if (!stands(hero)) turn.report?.({ type: 'down', hero: place });
  if (blocked > 0 && holds(turn, 'bramble')) harm(turn, from, RELIC_AMOUNTS.bramble, 'relic');
  return amount;
}

export function heal(turn: Turn, place: number, most: number): void {
  const amount = restore(turn.combat.heroes[place], most);
  if (amount > 0) turn.report?.({ type: 'healed', hero: place, amount });
}

export function mend(turn: Turn, place: number, most: number): void {
  const amount = restore(turn.combat.foes[place], most);
  if (amount > 0) turn.report?.({ type: 'mended', foe: place, amount });
}

/** Gives the health regained. The fallen regain none. */
export function restore(who: { health: number; maxHealth: number } | undefined, most: number): number {
  if (!who || who.health === 0) return 0;
  const amount = Math.min(most, who.maxHealth - who.health);
  who.health += amount;
  return amount;
}
