import { item } from '@arcade/sim';
import { copyOf, firstStanding, isDecided, isWon, stands, type Combat } from './combat';
import { bite, playFoeTurn } from './foe-turn';
import { heal } from './harm';
import { skillOf, type Plan } from './orders';
import { RELIC_AMOUNTS } from './relics';
import { looseVolley, useSkill } from './skills';
import { strike } from './strikes';
import { beginTurn, holds, type CombatReport, type Turn } from './turn';

/** Skills, then strikes, then poison, then the foes, each from left to right. It stops at the blow that decides the combat. */
export function playRound(combat: Combat, plan: Plan, report?: CombatReport): void {
  const turn = beginTurn(combat, report);
  const { heroes, foes } = combat;
  for (let place = 0; place < heroes.length && !isWon(combat); place++) {
    const [hero, order] = [item(heroes, place), item(plan, place)];
    const skill = skillOf(hero, order.action);
    if (skill && stands(hero)) useSkill(turn, place, skill, order);
  }
  for (let place = 0; place < heroes.length && !isWon(combat); place++) playStrikes(turn, place, plan);
  for (let place = 0; place < foes.length && !isDecided(combat); place++) bite(turn, place);
  for (let place = 0; place < foes.length && !isDecided(combat); place++) playFoeTurn(turn, place);

  if (!isDecided(combat)) endRound(turn);
  else if (holds(turn, 'salve')) for (const place of heroes.keys()) heal(turn, place, RELIC_AMOUNTS.salve);
}

/** The combat as a round would leave it. Previews, bots and proofs all come through here. */
export function foresee(combat: Combat, plan: Plan, report?: CombatReport): Combat {
  const next = copyOf(combat);
  playRound(next, plan, report);
  return next;
}

function playStrikes(turn: Turn, place: number, plan: Plan): void {
  const { combat, singer } = turn;
  const hero = item(combat.heroes, place);
  if (!stands(hero)) return;
  const { action, target } = item(plan, place);
  if (action === 0) strike(turn, place, target);
  else if (skillOf(hero, action) === 'volley') looseVolley(turn, place);
  if (singer >= 0 && singer !== place && action > 0 && stands(hero) && !isWon(combat))
    strike(turn, place, firstStanding(combat.foes, item(plan, singer).target));
}

function endRound(turn: Turn): void {
  const { combat } = turn;
  const kept = holds(turn, 'bastion') ? RELIC_AMOUNTS.bastion : 0;
  combat.round++;
  for (const hero of combat.heroes) {
    hero.block = Math.min(hero.block, kept);
    if (hero.firstWait > 0) hero.firstWait--;
    if (hero.secondWait > 0) hero.secondWait--;
  }
  for (const foe of combat.foes) {
    if (foe.marked > 0) foe.marked--;
    if (combat.round >= combat.furyRound) foe.strength++;
  }
}
