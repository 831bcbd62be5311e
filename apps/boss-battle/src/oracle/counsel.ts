import { yardstick } from '../rules/encounters';
import { encounterOf } from '../rules/legend';
import type { State } from '../rules/state';
import { canWin, consult, lastChance } from './oracle';

/** What the solver has to say about a campaign as it stands. */
export interface Counsel {
  /** The figure that a `gauge` command needs. */
  damage?: number;
  isDoomed?: boolean;
  lastChance?: number;
}

/** Changes whenever the counsel may: a stance does not change it. */
export function momentOf({ phase, fight }: State): string {
  return [phase, fight.boss.id, fight.round].join();
}

export async function counselFor({ phase, fight, campaign }: State): Promise<Counsel> {
  if (!campaign) return {};
  if (phase === 'gauge') return { damage: (await consult(yardstick(encounterOf(campaign)))).damage };
  if (phase === 'fight') return { isDoomed: !(await canWin(fight, campaign)) };
  return phase === 'fallen' ? { lastChance: await lastChance(campaign) } : {};
}
