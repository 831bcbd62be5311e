import type { Bot } from '@arcade/sim';
import { EXERCISES } from './lesson';
import { isHeldUp } from './modes';
import { planMoves } from './planner';
import type { Input } from './player';
import type { TetrisRules } from './rules';
import { nextInput, releaseFor } from './steering';

/** Plays with one input every `interval` calls. */
export function createBot(interval = 1): Bot<TetrisRules> {
  let plan: Input[] = [];
  let plannedFor = -1;
  let calls = 0;
  return (state) => {
    const { player, lesson } = state;
    if (isHeldUp(state)) plannedFor = -1;
    if (++calls % interval !== 0 || isHeldUp(state)) return undefined;
    const exercise = lesson && EXERCISES[lesson.step];
    if (exercise)
      return releaseFor(player) ?? nextInput(player, { piece: exercise.target, spin: 'none' }) ?? 'drop';
    if (plannedFor !== player.placed) plan = planMoves(player);
    plannedFor = player.placed;
    return plan.shift();
  };
}
