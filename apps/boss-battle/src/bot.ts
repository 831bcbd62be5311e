import type { Bot } from '@arcade/sim';
import { isAlive } from './rules/fight';
import { riddleOf } from './rules/riddle';
import type { BattleRules } from './rules/rules';

/** Keeps everyone in defence, and knows the riddles. */
export function createBot(): Bot<BattleRules> {
  return (state) => {
    if (state.phase === 'riddle') return { type: 'answer', text: riddleOf(state)[1] };
    const exposed = state.fight.heroes.find((hero) => isAlive(hero) && hero.stance !== 'defence');
    return exposed ? { type: 'stance', role: exposed.role, stance: 'defence' } : { type: 'fight' };
  };
}
