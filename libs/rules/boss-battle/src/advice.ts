import { referenceFight } from './encounters';
import type { Fight } from './fight';
import { copyOf } from './foresight';
import { encounterOf } from './legend';
import type { Problem, Solution } from './solver';
import { triesLeft } from './riddle';
import type { Campaign, Command, State } from './state';

/** Questions for the solver, which a page puts to a worker. */
export type Solver = (problem: Problem) => Promise<Solution>;

/** The command that sets the boss's health, if the campaign is waiting for it. */
export function gaugeCommand({ phase, campaign }: State, solve: Solver): Promise<Command> | undefined {
  if (phase !== 'gauge' || !campaign) return undefined;
  return solve(referenceFight(encounterOf(campaign))).then(({ damage }) => ({ type: 'gauge', damage }));
}

/** What the solver has to say about a campaign as it stands. */
export interface Advice {
  isDoomed?: boolean;
  /** The last round of a lost fight from which it could be won, or 0 if it never could. */
  lastChance?: number;
}

/** Changes whenever the advice may: a stance does not change it. */
export function momentOf({ phase, fight }: State): string {
  return [phase, fight.boss.id, fight.round].join();
}

export async function adviceFor(state: State, solve: Solver): Promise<Advice> {
  const { phase, fight, campaign } = state;
  if (!campaign) return {};
  if (phase === 'fight') return { isDoomed: !(await canWin(fight, campaign, solve)) };
  if (phase !== 'fallen') return {};
  // The fight was won, and only the riddle lost. Its last round brings the riddle back.
  if (triesLeft(state) === 0) return { lastChance: campaign.past.length };
  for (const earlier of campaign.past.toReversed())
    if (await canWin(earlier, campaign, solve)) return { lastChance: earlier.round };
  return { lastChance: 0 };
}

/** Stances are left out of the question, since the answer does not depend on them. */
async function canWin(fight: Fight, campaign: Campaign, solve: Solver): Promise<boolean> {
  const { intents } = encounterOf(campaign);
  return (await solve({ fight: copyOf(fight, ['attack', 'attack', 'attack']), intents })).isWin;
}
