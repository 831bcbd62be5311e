import { describeGame } from '@arcade/e2e-shared';
import { parsed, playWith, Run } from '@arcade/sim';
import { createBot } from '@arcade/tetris-rules/bot';
import { rules } from '@arcade/tetris-rules/rules';
import { stackHeight } from '@arcade/tetris-rules/well';
import { handlingOf, optionsSchema } from '@arcade/tetris/options';
import * as sounds from '@arcade/tetris/sounds';

// A run that is resumed takes on the player's handling, so these begin with the default.
const handling = handlingOf(parsed(optionsSchema, {}));

const played = (ticks, bot = createBot(4)) =>
  playWith(Run.start(rules, 7, { mode: 'classic', level: 1, handling }), bot, ticks);

// Uneven gaps between inputs, as a person leaves, make a recording harder to compress.
function humanPace(bot) {
  let noise = 1;
  return (state) => ((noise = (noise * 48271) % 2147483647) % 9 === 0 ? bot(state) : undefined);
}

describeGame({
  rules,
  sounds,
  binding: { action: 'Hard drop', key: 'Space' },
  midRun: () => played(600),
  almostOver: () =>
    playWith(
      played(600),
      () => 'drop',
      100,
      ({ player }) => stackHeight(player.well) > 15,
    ),
  ordinaryRun: () => playWith(played(7200, humanPace(createBot())), () => 'drop', 100),
  finish: (game, device) =>
    game.whilePlaying(async () => {
      if (device === 'keyboard') await game.press('Space');
      else if (device === 'pad') await game.pad.press('up');
      else {
        await game.fingers.drag({ x: 100, y: 200 }, { x: 100, y: 400 }, 80);
        await game.fingers.up();
      }
    }),
});
