import { yardstick } from '../rules/encounters';
import { encounterOf } from '../rules/legend';
import type { State } from '../rules/state';
import { canWin, solveInBackground, lastChance } from './background-solver';

/** What the solver has to say about a campaign as it stands. */
export interface Advice {
  /** The figure that a `gauge` command needs. */
  damage?: number;
  isDoomed?: boolean;
  lastChance?: number;
}

/** Changes whenever the advice may: a stance does not change it. */
export function momentOf({ phase, fight }: State): string {
  return [phase, fight.boss.id, fight.round].join();
}

export async function adviceFor({ phase, fight, campaign }: State): Promise<Advice> {
  if (!campaign) return {};
  if (phase === 'gauge')
    return { damage: (await solveInBackground(yardstick(encounterOf(campaign)))).damage };
  if (phase === 'fight') return { isDoomed: !(await canWin(fight, campaign)) };
  return phase === 'fallen' ? { lastChance: await lastChance(campaign) } : {};
}
