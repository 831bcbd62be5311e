import { PAD, type Bindings } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import { gestureRole } from './gestures';
import type { Options } from './options';
import type { KeyAction, Tetris } from './types';

/** Arrows, WASD and ZQSD, all at once. */
const CLASSIC: Bindings<KeyAction> = {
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

const MODERN: Bindings<KeyAction> = {
  ...CLASSIC,
  left: { ...CLASSIC.left, keys: ['arrowleft'] },
  right: { ...CLASSIC.right, keys: ['arrowright'] },
  cw: { ...CLASSIC.cw, keys: ['x', 'arrowup'] },
  // W and Q are where Z and A are on an AZERTY keyboard.
  ccw: { ...CLASSIC.ccw, keys: ['z', 'w'] },
  half: { ...CLASSIC.half, keys: ['a', 'q'] },
  soft: { ...CLASSIC.soft, keys: ['arrowdown'] },
};

/** Every action on each half of the keyboard. What S and ↓ do still follows the preset. */
function halves(preset: Options['preset']): Bindings<KeyAction> {
  const [down, spare] = [
    ['s', 'arrowdown'],
    ['x', 'l', '/ Slash'],
  ];
  return {
    ...CLASSIC,
    ccw: { ...CLASSIC.ccw, keys: preset === 'modern' ? spare : down },
    soft: { ...CLASSIC.soft, keys: preset === 'modern' ? down : spare },
    half: { ...CLASSIC.half, keys: ['e', 'k'] },
  };
}

const CARRIED_OVER = { left: '++left', right: '++right', soft: '+soft' } as const;

export const controls: Controls<Tetris> = {
  bindings: ({ preset }, mode) => (mode === 'duel' ? halves(preset) : preset === 'modern' ? MODERN : CLASSIC),
  command(action, pressed, { mode }, host) {
    if (action === 'left' || action === 'right' || action === 'soft')
      return `${pressed ? '+' : '-'}${action}`;
    if (action !== 'hint') return pressed ? action : undefined;
    if (pressed && mode === 'zen') host.setOptions({ hint: !host.options.hint });
    return undefined;
  },
  // A drop or a turn that is still down would spoil the first piece.
  alreadyHeld: (action) =>
    action === 'left' || action === 'right' || action === 'soft' ? CARRIED_OVER[action] : undefined,
  finger: gestureRole,
};
