import { item } from '@arcade/sim';
import { stands, type Combat } from '../combat/combat';
import { isSameOrder, type Plan } from '../combat/orders';
import { planTwoRounds } from '../combat/planner';
import type { Family } from '../combat/relics';
import { riddleAt } from '../riddle';
import { choiceFor } from '../saga/choices';
import { sphinxRiddle } from '../saga/saga';
import type { Command } from '../state';
import type { Quest, QuestCommand } from './state';

/** Knows the riddles and the puzzles' solutions, and never rewinds. Elsewhere `planner` gives each round's orders. */
export function createQuestBot(
  planner: (combat: Combat) => Plan = planTwoRounds,
  build?: Family,
): (quest: Quest) => Command | QuestCommand {
  let planned: { moment: string; plan: Plan } | undefined;

  return (quest) => {
    const { phase, combat, saga, puzzle } = quest;
    if (phase === 'fallen') return { type: 'yield' };
    if (saga && phase === 'riddle') return { type: 'answer', text: riddleAt(sphinxRiddle(saga))[1] };
    if (saga && phase !== 'fight') return { type: 'choose', option: choiceFor(quest, saga, build) };

    const moment = [saga?.path.length, combat.round].join();
    if (planned?.moment !== moment)
      planned = { moment, plan: puzzle?.solution[combat.round - 1] ?? planner(combat) };
    for (const [place, hero] of combat.heroes.entries()) {
      const order = item(planned.plan, place);
      if (stands(hero) && !isSameOrder(hero, order, item(quest.plan, place)))
        return { type: 'order', hero: place, ...order };
    }
    return { type: 'fight' };
  };
}
