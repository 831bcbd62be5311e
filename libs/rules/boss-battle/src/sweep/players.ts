import { damageDealt, isAlive, isBeaten, partyHealth, type Fight } from '../fight';
import { foresee, plansFor, type Plan } from '../foresight';
import { intentAt, victimsOf, type Intent } from '../intent';
import type { Problem } from '../solver';

export type Player = (fight: Fight, intents: Intent[]) => Plan;

function isOver(fight: Fight): boolean {
  return isBeaten(fight.boss) || !fight.heroes.some(isAlive);
}

/** Searches every plan for some rounds, for the most damage dealt plus health kept. A win comes first. */
function search(fight: Fight, intents: Intent[], rounds: number): { plan: Plan; worth: number } {
  if (rounds === 0 || isOver(fight))
    return { plan: [], worth: isBeaten(fight.boss) ? Infinity : damageDealt(fight) + partyHealth(fight) };
  const intent = intentAt(intents, fight.round);
  return plansFor(fight)
    .map((plan) => ({ plan, worth: search(foresee(fight, intent, plan), intents, rounds - 1).worth }))
    .reduce((best, other) => (other.worth > best.worth ? other : best));
}

export const PLAYERS = {
  'always attack': () => ['attack', 'attack', 'attack'],
  'always defend': () => ['defence', 'defence', 'defence'],
  'defend the target': (fight, intents) => {
    const victims = victimsOf(fight, intentAt(intents, fight.round));
    return fight.heroes.map((hero) => (victims.includes(hero) ? 'defence' : 'attack'));
  },
  'best move this round': (fight, intents) => search(fight, intents, 1).plan,
  'two rounds ahead': (fight, intents) => search(fight, intents, 2).plan,
} satisfies Record<string, Player>;

/** The fight as the player leaves it. */
export function playOut({ fight, intents }: Problem, player: Player): Fight {
  let now = fight;
  while (!isOver(now)) now = foresee(now, intentAt(intents, now.round), player(now, intents));
  return now;
}
