import { PAD } from '@arcade/input';
import type { Controls } from '@arcade/shell';
import { STEP_BACK } from '@arcade/escape-lab-rules/commands';
import type { EscapeLab } from './types';

/** Digits and switch letters are typed as they are printed: see `view/typing.ts`. */
export const controls: Controls<EscapeLab> = {
  bindings: () => ({
    validate: { keys: ['enter'], pad: [PAD.x] },
    erase: { keys: ['backspace', 'delete'], pad: [PAD.y] },
    back: { keys: ['r'], pad: [PAD.b] },
  }),
  command(action, pressed) {
    if (!pressed) return undefined;
    return action === 'back' ? STEP_BACK : action;
  },
};
