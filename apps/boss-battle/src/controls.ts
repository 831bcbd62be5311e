import { PAD } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import { item } from '@arcade/sim';
import { heroOf } from '@arcade/boss-battle-rules/fight';
import { stancesIn } from '@arcade/boss-battle-rules/rules';
import type { BossBattle } from './types';

/** Enter, Space and the pad's A press the focused control, which is "Fight" unless the player moves it. */
export const controls: Controls<BossBattle> = {
  bindings: () => ({
    warrior: { keys: ['1'], pad: [PAD.x] },
    mage: { keys: ['2'], pad: [PAD.y] },
    archer: { keys: ['3'], pad: [PAD.b] },
  }),
  command(role, pressed, state) {
    const stances = stancesIn(state);
    const next = stances.indexOf(heroOf(state.fight, role).stance) + 1;
    return pressed ? { type: 'stance', role, stance: item(stances, next % stances.length) } : undefined;
  },
};
