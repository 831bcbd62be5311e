import { damageDealt, isAlive, isBeaten, partyHealth, type Fight } from '../rules/fight';
import { foresee, plansFor, type Plan } from '../rules/foresight';
import { omenAt, victimsOf, type Omen } from '../rules/omen';
import type { Problem } from '../rules/solver';

export type Player = (fight: Fight, omens: Omen[]) => Plan;

function isOver(fight: Fight): boolean {
  return isBeaten(fight.boss) || !fight.heroes.some(isAlive);
}

/** Searches every plan for some rounds, for the most damage dealt plus health kept. A win comes first. */
function search(fight: Fight, omens: Omen[], rounds: number): { plan: Plan; worth: number } {
  if (rounds === 0 || isOver(fight))
    return { plan: [], worth: isBeaten(fight.boss) ? Infinity : damageDealt(fight) + partyHealth(fight) };
  const omen = omenAt(omens, fight.round);
  return plansFor(fight)
    .map((plan) => ({ plan, worth: search(foresee(fight, omen, plan), omens, rounds - 1).worth }))
    .reduce((best, other) => (other.worth > best.worth ? other : best));
}

export const PLAYERS = {
  'always attack': () => ['attack', 'attack', 'attack'],
  'always defend': () => ['defence', 'defence', 'defence'],
  'defend the target': (fight, omens) => {
    const victims = victimsOf(fight, omenAt(omens, fight.round));
    return fight.heroes.map((hero) => (victims.includes(hero) ? 'defence' : 'attack'));
  },
  'best move this round': (fight, omens) => search(fight, omens, 1).plan,
  'two rounds ahead': (fight, omens) => search(fight, omens, 2).plan,
} satisfies Record<string, Player>;

/** The fight as the player leaves it. */
export function playOut({ fight, omens }: Problem, player: Player): Fight {
  let now = fight;
  while (!isOver(now)) now = foresee(now, omenAt(omens, now.round), player(now, omens));
  return now;
}
