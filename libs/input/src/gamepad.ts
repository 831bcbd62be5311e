import { PAD } from './bindings';

/** The stick must go further to press than to stay pressed, so that it does not chatter at the edge. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.35;
const BUTTON_COUNT = 16;

export type ReadPads = () => readonly (Gamepad | null)[];

export const browserPads: ReadPads = () => {
  try {
    return navigator.getGamepads();
  } catch {
    // An iframe without the gamepad permission.
    return [];
  }
};

/** Turns the state of all connected pads into presses and releases. */
export class Gamepads {
  private readonly read: ReadPads;
  private readonly listener: (button: number, pressed: boolean) => void;
  private down = 0;

  constructor(read: ReadPads, listener: (button: number, pressed: boolean) => void) {
    this.read = read;
    this.listener = listener;
  }

  /** Returns whether any pad is connected. One that is unplugged releases its buttons. */
  poll(): boolean {
    let down = 0;
    let connected = false;
    for (const pad of this.read()) {
      if (!pad) continue;
      connected = true;
      down |= this.buttonsOf(pad);
    }
    const changed = down ^ this.down;
    this.down = down;
    for (let button = 0; changed >> button; button++) {
      if ((changed >> button) & 1) this.listener(button, ((down >> button) & 1) === 1);
    }
    return connected;
  }

  private buttonsOf({ buttons, axes }: Gamepad): number {
    let down = 0;
    for (let button = 0; button < BUTTON_COUNT; button++) if (buttons[button]?.pressed) down |= 1 << button;
    const x = axes[0] ?? 0;
    const y = axes[1] ?? 0;
    // Only the stronger axis counts, or a slanted push sideways would also be up or down.
    return Math.abs(x) >= Math.abs(y)
      ? down | this.tilt(x < 0 ? PAD.left : PAD.right, x)
      : down | this.tilt(y < 0 ? PAD.up : PAD.down, y);
  }

  private tilt(button: number, amount: number): number {
    const bit = 1 << button;
    return Math.abs(amount) > (this.down & bit ? STICK_RELEASE : STICK_PRESS) ? bit : 0;
  }
}
