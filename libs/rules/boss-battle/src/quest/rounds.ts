import { copyOf, type Combat } from '../combat/combat';
import { isAllowed, strikesAfter, type Order } from '../combat/orders';
import { foresee } from '../combat/round';
import type { Quest, QuestReport } from './state';

export function questOf(combat: Combat): Quest {
  return {
    phase: 'fight',
    combat,
    plan: strikesAfter(combat),
    opening: copyOf(combat),
    played: [],
    rewinds: 0,
  };
}

export function beginCombat(quest: Quest, combat: Combat): void {
  Object.assign(quest, questOf(combat), { rewinds: quest.rewinds });
}

export function giveOrder(
  quest: Quest,
  place: number,
  { action, target }: Order,
  report: QuestReport,
): boolean {
  const [hero, current] = [quest.combat.heroes[place], quest.plan[place]];
  if (quest.phase !== 'fight' || !hero || !isAllowed(quest.combat, hero, { action, target })) return false;
  if (current?.action === action && current.target === target) return false;
  quest.plan[place] = { action, target };
  report({ type: 'order', hero: place });
  return true;
}

/** The combat as it stood before each round that was played. */
export function pastOf({ opening, played }: Pick<Quest, 'opening' | 'played'>): Combat[] {
  let combat = opening;
  return played.map((plan) => {
    const before = combat;
    combat = foresee(before, plan);
    return before;
  });
}

/** Goes back to the start of a round of the combat just lost, with the orders that were given then. */
export function rewindTo(quest: Quest, round: number, report: QuestReport): boolean {
  const plan = quest.played[round - 1];
  const combat = quest.phase === 'fallen' && plan ? pastOf(quest)[round - 1] : undefined;
  if (!combat || !plan) return false;
  quest.combat = copyOf(combat);
  quest.plan = plan;
  quest.played.length = round - 1;
  quest.phase = 'fight';
  quest.rewinds++;
  report({ type: 'rewind' });
  return true;
}
