import { item, type Bot } from '@arcade/sim';
import type { DuelRules } from './duel';
import { referenceFight } from './encounters';
import { isAlive } from './fight';
import type { Plan } from './foresight';
import { encounterOf, relicsOffered } from './legend';
import { riddleOf } from './riddle';
import { createQuestBot } from './quest/bot';
import { isQuest, type BattleRules } from './rules';
import { solutionOf } from './solutions';
import type { Campaign, Command, State } from './state';

const ALL_DEFEND: Plan = ['defence', 'defence', 'defence'];

export function createBot(): Bot<BattleRules> {
  const [duellist, adventurer] = [createDuelBot(), createQuestBot()];
  return (state: BattleRules['state']) => (isQuest(state) ? adventurer(state) : duellist(state));
}

/** Knows the riddles. In Classic it defends; in Legend it follows the solver, and takes the first relic. */
function createDuelBot(): Bot<DuelRules> {
  let solved: { encounter: number; round: number; line: Plan[] } | undefined;

  const planFor = ({ fight }: State, campaign: Campaign): Plan => {
    if (solved?.encounter !== campaign.scores.length) {
      const { line } = solutionOf({ fight, intents: encounterOf(campaign).intents });
      solved = { encounter: campaign.scores.length, round: fight.round, line };
    }
    return solved.line[fight.round - solved.round] ?? ALL_DEFEND;
  };

  return (state) => {
    const { phase, campaign } = state;
    if (phase === 'riddle') return { type: 'answer', text: riddleOf(state)[1] };
    if (!campaign) return follow(state, ALL_DEFEND);
    if (phase === 'gauge')
      return { type: 'gauge', damage: solutionOf(referenceFight(encounterOf(campaign))).damage };
    if (phase === 'camp') return { type: 'relic', relic: item(relicsOffered(campaign), 0) };
    return phase === 'fight' ? follow(state, planFor(state, campaign)) : { type: 'yield' };
  };
}

function follow({ fight }: State, plan: Plan): Command {
  for (const [index, hero] of fight.heroes.entries()) {
    const stance = item(plan, index);
    if (isAlive(hero) && hero.stance !== stance) return { type: 'stance', role: hero.role, stance };
  }
  return { type: 'fight' };
}
