import type { Report } from './events';
import { isAlive, STANCES, type Fight, type Hero, type Stance } from './fight';
import type { Intent } from './intent';
import { playRound } from './round';

/** A stance for each hero, in order. */
export type Plan = readonly Stance[];

const unheard: Report = () => undefined;

export function copyOf(fight: Fight, plan: Plan = []): Fight {
  const heroes = fight.heroes.map((hero, index) => ({ ...hero, stance: plan[index] ?? hero.stance }));
  return { ...fight, boss: { ...fight.boss }, heroes };
}

/** The fight as a round would leave it. The fight itself is not changed. */
export function foresee(fight: Fight, intent: Intent, plan?: Plan, report = unheard): Fight {
  const next = copyOf(fight, plan);
  playRound(next, intent, report);
  return next;
}

/** Every way to combine the stances open to each living hero. */
export function plansFor({ heroes }: Fight, stancesOf: (hero: Hero) => Plan = () => STANCES): Plan[] {
  let plans: Plan[] = [[]];
  for (const hero of heroes) {
    const stances = isAlive(hero) ? stancesOf(hero) : [hero.stance];
    plans = plans.flatMap((plan) => stances.map((stance) => [...plan, stance]));
  }
  return plans;
}
