import { describeGame, test } from '@arcade/e2e-shared';
import { rules } from '@arcade/snow-rider-rules/rules';
import * as sounds from '@arcade/snow-rider/sounds';
import { crashed, doomed, onOpenSnow, riddenFor } from './runs';

// Without a GPU, each pixel of the valley costs time.
test.use({ viewport: { width: 568, height: 320 } });

describeGame({
  rules,
  sounds,
  binding: { action: 'Jump', key: 'Space' },
  midRun: onOpenSnow,
  almostOver: doomed,
  ordinaryRun: () => crashed(riddenFor(7200)),
  finish: (game) => game.expectScreen('over'),
});
