import { PAD, type Bindings } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import { gestureRole } from './gestures';
import type { Action, Tetris } from './types';

/** Arrows, WASD and ZQSD, all at once. */
const CLASSIC: Bindings<Action> = {
  left: { keys: ['arrowleft', 'a', 'q'], pad: [PAD.left] },
  right: { keys: ['arrowright', 'd'], pad: [PAD.right] },
  cw: { keys: ['arrowup', 'w', 'z'], pad: [PAD.a] },
  ccw: { keys: ['arrowdown', 's'], pad: [PAD.b] },
  half: { keys: [], pad: [PAD.y] },
  soft: { keys: ['x'], pad: [PAD.down] },
  drop: { keys: ['space', 'enter'], pad: [PAD.up] },
  hold: { keys: ['c', 'shift'], pad: [PAD.leftBumper, PAD.rightBumper, PAD.x] },
  undo: { keys: ['backspace', 'u'], pad: [PAD.leftTrigger] },
  hint: { keys: ['h'], pad: [PAD.rightTrigger] },
};

const MODERN: Bindings<Action> = {
  ...CLASSIC,
  left: { ...CLASSIC.left, keys: ['arrowleft'] },
  right: { ...CLASSIC.right, keys: ['arrowright'] },
  cw: { ...CLASSIC.cw, keys: ['x', 'arrowup'] },
  // W and Q are where Z and A are on an AZERTY keyboard.
  ccw: { ...CLASSIC.ccw, keys: ['z', 'w'] },
  half: { ...CLASSIC.half, keys: ['a', 'q'] },
  soft: { ...CLASSIC.soft, keys: ['arrowdown'] },
};

export const controls: Controls<Tetris> = {
  bindings: ({ preset }) => (preset === 'modern' ? MODERN : CLASSIC),
  command(action, pressed, { mode }, host) {
    if (action === 'left' || action === 'right' || action === 'soft')
      return `${pressed ? '+' : '-'}${action}`;
    if (action !== 'hint') return pressed ? action : undefined;
    if (pressed && mode === 'zen') host.setOptions({ hint: !host.options.hint });
    return undefined;
  },
  finger: gestureRole,
};
