import { firstStanding, stands } from '@arcade/boss-battle-rules/combat/combat';
import { ACTIONS, needsTarget, waitOf } from '@arcade/boss-battle-rules/combat/orders';
import type { Quest, QuestCommand } from '@arcade/boss-battle-rules/quest/state';

/** The order that moves a hero on to the next action that is ready. */
export function nextAction({ combat, plan }: Quest, place: number): QuestCommand | undefined {
  const [hero, order] = [combat.heroes[place], plan[place]];
  if (!hero || !order) return undefined;
  const action = ACTIONS.find((each) => each > order.action && waitOf(hero, each) === 0) ?? 0;
  return { type: 'order', hero: place, ...order, action };
}

export function nextTarget({ combat, plan }: Quest, place: number): QuestCommand | undefined {
  const order = plan[place];
  return (
    order && { type: 'order', hero: place, ...order, target: firstStanding(combat.foes, order.target + 1) }
  );
}

/** The first hero from this place, going round, whose order takes a target. */
export function aimerFrom({ combat: { heroes }, plan }: Quest, from: number): number | undefined {
  return heroes
    .map((_, step) => (from + step) % heroes.length)
    .find((place) => {
      const hero = heroes[place];
      return hero && stands(hero) && needsTarget(hero, plan[place]?.action ?? 0);
    });
}
