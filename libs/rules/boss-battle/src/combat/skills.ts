import { item } from '@arcade/sim';
import { addBlock, MARK_ROUNDS, stands } from './combat';
import { harm, heal } from './harm';
import { SKILLS, type Skill } from './heroes';
import type { Order } from './orders';
import { RELIC_AMOUNTS } from './relics';
import { land } from './strikes';
import { holds, type Turn } from './turn';

export function useSkill(turn: Turn, place: number, skill: Skill, { action, target }: Order): void {
  const { combat } = turn;
  const hero = item(combat.heroes, place);
  const { wait, isAimed } = SKILLS[skill];
  if (isAimed && !stands(item(combat.foes, target))) return turn.report?.({ type: 'wasted', hero: place });

  // One more than the wait, since this round's end takes one off.
  const rounds = (holds(turn, 'sandglass') ? 1 : wait) + 1;
  if (action === 1) hero.firstWait = rounds;
  else hero.secondWait = rounds;
  takeEffect(turn, place, skill, target);
  if (holds(turn, 'buckler')) addBlock(combat, hero, RELIC_AMOUNTS.buckler);
  if (holds(turn, 'whetstone')) hero.edge += RELIC_AMOUNTS.whetstone;
  if (isAimed && holds(turn, 'nettle')) item(combat.foes, target).poison += RELIC_AMOUNTS.nettle;
  turn.report?.({ type: 'skill', hero: place, skill, foe: isAimed ? target : undefined });

  if (holds(turn, 'candle')) heal(turn, place, RELIC_AMOUNTS.candle);
  if (isAimed && holds(turn, 'pendulum')) harm(turn, target, RELIC_AMOUNTS.pendulum, 'relic');
  if (holds(turn, 'spark'))
    for (let foe = 0; foe < combat.foes.length; foe++) harm(turn, foe, RELIC_AMOUNTS.spark, 'relic');
}

/** A volley flies with the strikes, so that it gains from every other skill of the round. */
export function looseVolley(turn: Turn, place: number): void {
  const { heroes, foes } = turn.combat;
  const force = item(heroes, place).power;
  for (let foe = 0; foe < foes.length; foe++)
    if (stands(item(foes, foe))) land(turn, place, foe, force, 'volley');
}

export function takeEffect(turn: Turn, place: number, skill: Skill, target: number): void {
  const { combat } = turn;
  const foe = item(combat.foes, target);
  switch (skill) {
    case 'taunt':
      turn.taunter = place;
      return addBlock(combat, item(combat.heroes, place), SKILLS.taunt.amount);
    case 'shield':
      for (const hero of combat.heroes) if (stands(hero)) addBlock(combat, hero, SKILLS.shield.amount);
      break;
    case 'swap':
      [foe.now, foe.next] = [foe.next, foe.now];
      break;
    case 'delay':
      turn.delayed = target;
      break;
    case 'trick':
      turn.tricked = target;
      break;
    case 'mark':
      foe.marked = MARK_ROUNDS;
      break;
    case 'venom':
      foe.poison += SKILLS.venom.amount;
      break;
    case 'encore':
      turn.singer = place;
      break;
    case 'echo':
      turn.isEchoing = true;
      break;
    case 'volley':
  }
}
