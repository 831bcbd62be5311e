import { createBot } from '@arcade/boss-battle-rules/bot';
import { rules } from '@arcade/boss-battle-rules/rules';
import { evenSetup } from '@arcade/boss-battle-rules/testing';
import * as sounds from '@arcade/boss-battle/sounds';
import { describeGame } from '@arcade/e2e-shared';
import { playWith, Run } from '@arcade/sim';

const attack = () => ({ type: 'fight' });
const played = (seed, bot, steps) => playWith(Run.start(rules, seed, evenSetup()), bot, steps);

/** One round from defeat: a win would end with a riddle, and a pad cannot type. */
function almostOver() {
  for (let seed = 1; ; seed++) {
    const { outcome, recording } = played(seed, attack, 30);
    if (outcome?.won === false) return played(seed, attack, recording.moves.length - 1);
  }
}

describeGame({
  rules,
  sounds,
  binding: { action: 'First hero’s stance or action', key: '1' },
  midRun: () => played(7, createBot(), 4),
  almostOver,
  ordinaryRun: () => played(7, createBot(), 100),
  async finish(game, device) {
    if (device === 'keyboard') await game.press('Enter');
    else if (device === 'pad') await game.pad.press('a');
    else await game.page.locator('[name=fight]').tap();
    await game.page.locator('[name=skip]').dispatchEvent('click');
  },
});
