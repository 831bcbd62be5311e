import { PAD, swipeRole } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import type { Oulvic } from './types';

const SWIPE_PIXELS = 16;

export const controls: Controls<Oulvic> = {
  bindings: () => ({
    up: { keys: ['arrowup', 'w', 'z'], pad: [PAD.up] },
    left: { keys: ['arrowleft', 'a', 'q'], pad: [PAD.left] },
    down: { keys: ['arrowdown', 's'], pad: [PAD.down] },
    right: { keys: ['arrowright', 'd'], pad: [PAD.right] },
  }),
  command: (action, pressed) => (pressed ? action : undefined),
  finger: (landing, held) => swipeRole(landing, SWIPE_PIXELS, (swipe) => held.tap(swipe)),
};
