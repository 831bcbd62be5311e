import { item } from '@arcade/sim';
import { firstStanding, stands, type Combat, type Hero } from './combat';
import { HEROES, SKILLS, type Skill } from './heroes';

/** Action 0 is a strike, and 1 and 2 are the hero's skills. */
export const ACTIONS = [0, 1, 2] as const;

export interface Order {
  action: number;
  /** A place among the foes. It means nothing to a skill that is not aimed. */
  target: number;
}

/** An order for each hero, standing or not. */
export type Plan = Order[];

export function skillOf({ id }: Pick<Hero, 'id'>, action: number): Skill | undefined {
  return action === 0 ? undefined : HEROES[id].skills[action - 1];
}

export function waitOf(hero: Hero, action: number): number {
  return action === 0 ? 0 : action === 1 ? hero.firstWait : hero.secondWait;
}

export function needsTarget(hero: Pick<Hero, 'id'>, action: number): boolean {
  const skill = skillOf(hero, action);
  return skill === undefined || SKILLS[skill].isAimed;
}

export function isSameOrder(hero: Pick<Hero, 'id'>, a: Order, b: Order): boolean {
  return a.action === b.action && (a.target === b.target || !needsTarget(hero, a.action));
}

export function isAllowed({ foes }: Combat, hero: Hero, { action, target }: Order): boolean {
  const foe = foes[target];
  return stands(hero) && waitOf(hero, action) === 0 && foe !== undefined && stands(foe);
}

/** Every different order that a hero can be given. A fallen hero has one, which does nothing. */
function ordersFor({ foes }: Combat, hero: Hero): Order[] {
  const first = firstStanding(foes, 0);
  if (!stands(hero)) return [{ action: 0, target: first }];
  const orders: Order[] = [];
  for (const action of ACTIONS) {
    if (waitOf(hero, action) > 0) continue;
    const last = needsTarget(hero, action) ? foes.length - 1 : first;
    for (let target = first; target <= last; target++)
      if (stands(item(foes, target))) orders.push({ action, target });
  }
  return orders;
}

export function plansFor(combat: Combat): Plan[] {
  let plans: Plan[] = [[]];
  for (const hero of combat.heroes) {
    const longer: Plan[] = [];
    for (const order of ordersFor(combat, hero)) for (const plan of plans) longer.push([...plan, order]);
    plans = longer;
  }
  return plans;
}

/** What a round opens on: each hero strikes the foe that they last aimed at, or the next that stands. */
export function strikesAfter({ heroes, foes }: Combat, last: Plan = []): Plan {
  return heroes.map((_, place) => ({
    action: 0,
    target: Math.max(0, firstStanding(foes, last[place]?.target ?? 0)),
  }));
}
