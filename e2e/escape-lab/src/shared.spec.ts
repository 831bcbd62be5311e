import { describeGame } from '@arcade/e2e-shared';
import { createBot } from '@arcade/escape-lab-rules/bot';
import { rules } from '@arcade/escape-lab-rules/rules';
import * as sounds from '@arcade/escape-lab/sounds';
import { playWith } from '@arcade/sim';
import { atPuzzle, cable, TARGET } from './steps';

function digitTyped() {
  const run = atPuzzle(2);
  run.apply({ digit: 7 });
  return run;
}

function lastTwoSwapped() {
  const run = atPuzzle(3);
  for (const colour of [...TARGET.slice(0, 4), 'cyan', 'purple'].reverse())
    run.apply({ from: run.state.cables.indexOf(colour), to: 0 });
  return run;
}

describeGame({
  rules,
  sounds,
  binding: { action: 'Erase', key: 'Backspace' },
  turnKey: '2',
  midRun: digitTyped,
  almostOver: lastTwoSwapped,
  ordinaryRun: () => playWith(atPuzzle(3, 83), createBot(71), 6000),
  async finish(game, device) {
    if (device === 'keyboard') await game.press(...Array(6).fill('ArrowDown'), 'Space', 'ArrowUp', 'Space');
    else
      for (const slot of [5, 4])
        await (device === 'pad' ? game.pad.choose(cable(game, slot)) : cable(game, slot).tap());
  },
});
