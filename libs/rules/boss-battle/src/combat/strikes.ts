import { item } from '@arcade/sim';
import { addBlock, firstStanding, MARK_ROUNDS, moveOf, stands, type Hero, type Move } from './combat';
import { harm, hurt, restore } from './harm';
import { SKILLS } from './heroes';
import { RELIC_AMOUNTS } from './relics';
import { holds, type Turn } from './turn';

/** The hero whom an aimed move reaches. One meant for a fallen hero goes to the next in line. */
export function victimOf({ combat: { heroes }, taunter }: Turn, { kind, target }: Move): number {
  const isDrawn = kind !== 'eye' && taunter >= 0 && stands(item(heroes, taunter));
  return isDrawn ? taunter : firstStanding(heroes, target);
}

export function strike(turn: Turn, place: number, aim: number): void {
  const { combat } = turn;
  const hero = item(combat.heroes, place);
  const charmer = charmerOf(turn, place);
  if (charmer >= 0) {
    turn.report?.({ type: 'charmed', hero: place });
    hurt(turn, firstStanding(combat.heroes, place + 1), hero.power, charmer);
    return;
  }
  if (!stands(item(combat.foes, aim))) return turn.report?.({ type: 'wasted', hero: place });

  const target = coverOf(turn, aim);
  const { kind, amount } = moveOf(item(combat.foes, target));
  land(turn, place, target, windUp(turn, hero), 'strike');
  if (kind === 'spikes') hurt(turn, place, amount, target);
}

/** The force of a strike. It spends, and gives, what the relics say. */
function windUp(turn: Turn, hero: Hero): number {
  let force = hero.power + hero.edge;
  hero.edge = 0;
  if (holds(turn, 'fury')) force += Math.floor((hero.maxHealth - hero.health) / RELIC_AMOUNTS.fury);
  if (hero.health > 1 && holds(turn, 'pact')) {
    hero.health--;
    force += RELIC_AMOUNTS.pact;
  }
  if (holds(turn, 'ram')) {
    force += hero.block;
    addBlock(turn.combat, hero, RELIC_AMOUNTS.ram);
  }
  return force;
}

/** A strike or an arrow of a volley reaches a foe, whose move decides what it does. */
export function land(
  turn: Turn,
  hero: number,
  place: number,
  base: number,
  cause: 'strike' | 'volley',
): void {
  const foe = item(turn.combat.foes, place);
  const { kind } = moveOf(foe);
  const earlier = item(turn.blows, place);
  let force = base + (foe.marked > 0 ? SKILLS.mark.amount : 0);
  if (earlier > 0 && holds(turn, 'bugle')) force += RELIC_AMOUNTS.bugle;
  if (foe.poison > 0 && holds(turn, 'sickle')) force += RELIC_AMOUNTS.sickle;
  if (earlier === 0 && holds(turn, 'fang')) foe.poison += RELIC_AMOUNTS.fang;
  if (earlier === 1 && holds(turn, 'net')) foe.marked = MARK_ROUNDS;
  turn.blows[place] = earlier + 1;

  if (kind === 'reversal' && turn.delayed !== place) {
    const amount = 0 - restore(foe, force);
    turn.report?.({ type: 'damage', foe: place, amount, cause, hero });
  } else if (kind === 'exposed') harm(turn, place, 2 * force, cause, hero);
  else harm(turn, place, kind === 'shell' ? Math.ceil(force / 2) : force, cause, hero);
}

function charmerOf(turn: Turn, hero: number): number {
  const { foes } = turn.combat;
  for (let place = 0; place < foes.length; place++) {
    const foe = item(foes, place);
    const move = moveOf(foe);
    if (move.kind === 'charm' && stands(foe) && turn.delayed !== place && victimOf(turn, move) === hero)
      return place;
  }
  return -1;
}

/** The foe that takes a strike aimed at another. Nothing hides a marked foe. */
function coverOf({ combat: { foes } }: Turn, aim: number): number {
  const aimed = item(foes, aim);
  if (aimed.marked > 0 || moveOf(aimed).kind === 'cover') return aim;
  for (let place = 0; place < foes.length; place++) {
    const foe = item(foes, place);
    if (stands(foe) && moveOf(foe).kind === 'cover') return place;
  }
  return aim;
}
