import { PAD } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import { item } from '@arcade/sim';
import { stancesIn } from '@arcade/boss-battle-rules/duel';
import { ROLES } from '@arcade/boss-battle-rules/fight';
import { isQuest } from '@arcade/boss-battle-rules/rules';
import { nextAction, nextTarget } from './quest/orders';
import { AIMS, type BossBattle } from './types';

/** Enter, Space and the pad's A press the focused control, which is "Fight" unless the player moves it. */
export const controls: Controls<BossBattle> = {
  bindings: () => ({
    warrior: { keys: ['1'], pad: [PAD.x] },
    mage: { keys: ['2'], pad: [PAD.y] },
    archer: { keys: ['3'], pad: [PAD.b] },
    firstAim: { keys: ['4'], pad: [PAD.leftTrigger] },
    secondAim: { keys: ['5'], pad: [PAD.leftBumper] },
    thirdAim: { keys: ['6'], pad: [PAD.rightBumper] },
  }),
  command(action, pressed, state) {
    if (!pressed) return undefined;
    const place = ROLES.findIndex((role) => role === action);
    if (isQuest(state))
      return place >= 0
        ? nextAction(state, place)
        : nextTarget(
            state,
            AIMS.findIndex((aim) => aim === action),
          );
    const hero = state.fight.heroes[place];
    const stances = stancesIn(state);
    return (
      hero && {
        type: 'stance',
        role: hero.role,
        stance: item(stances, (stances.indexOf(hero.stance) + 1) % stances.length),
      }
    );
  },
};
