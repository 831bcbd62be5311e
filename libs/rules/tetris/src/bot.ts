import type { Bot } from '@arcade/sim';
import type { Input } from './player';
import { planMoves } from './planner';
import type { TetrisRules } from './rules';

/** Plays with one input every `interval` calls. */
export function createBot(interval = 1): Bot<TetrisRules> {
  let plan: Input[] = [];
  let plannedFor = -1;
  let calls = 0;
  return ({ player }) => {
    if (++calls % interval !== 0) return undefined;
    if (plannedFor !== player.placed) plan = planMoves(player);
    plannedFor = player.placed;
    return plan.shift();
  };
}
