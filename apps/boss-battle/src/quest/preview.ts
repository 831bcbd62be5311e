import { item } from '@arcade/sim';
import { copyOf, stands, type Combat } from '@arcade/boss-battle-rules/combat/combat';
import { skillOf } from '@arcade/boss-battle-rules/combat/orders';
import { foresee } from '@arcade/boss-battle-rules/combat/round';
import { takeEffect } from '@arcade/boss-battle-rules/combat/skills';
import { beginTurn, type CombatEvent, type Turn } from '@arcade/boss-battle-rules/combat/turn';
import type { Quest } from '@arcade/boss-battle-rules/quest/state';

/** The round to come, played by the rules themselves on a copy of the combat. */
export interface Preview {
  after: Combat;
  events: CombatEvent[];
  /** As it will stand once the skills have taken effect: which move each foe then plays, and on whom. */
  turn: Turn;
}

export function previewOf({ combat, plan }: Quest): Preview {
  const events: CombatEvent[] = [];
  const turn = beginTurn(copyOf(combat));
  for (const [place, hero] of combat.heroes.entries()) {
    const { action, target } = item(plan, place);
    const skill = skillOf(hero, action);
    if (skill && stands(hero)) takeEffect(turn, place, skill, target);
  }
  return { after: foresee(combat, plan, (event) => events.push(event)), events, turn };
}

/** Negative when the hero's blows would heal. */
export function damageBy(place: number, { events }: Preview): number {
  return events.reduce(
    (sum, event) => sum + (event.type === 'damage' && event.hero === place ? event.amount : 0),
    0,
  );
}

export function befalls(type: 'down' | 'wasted' | 'charmed', place: number, preview?: Preview): boolean {
  return preview?.events.some((event) => event.type === type && event.hero === place) ?? false;
}
