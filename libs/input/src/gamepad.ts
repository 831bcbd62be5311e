import { PAD } from './bindings';

/** The stick must go further to press than to stay pressed, so that it does not chatter at the edge. */
const STICK_PRESS = 0.55;
const STICK_RELEASE = 0.35;
const CENTRE = 0.25;
/** A pedal passes the centre in fewer polls than this. */
const POLLS_AT_REST = 30;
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

export type PadListener = (button: number, pressed: boolean, pad: number) => void;

/** Where a pad with no standard mapping usually has its direction pad: on two axes, or on one hat axis. */
const CROSS_AXES = { x: 6, y: 7 };
/** A hat goes from -1 to 1 in eight steps, clockwise from up, and rests above 1. */
const HAT = [
  [PAD.up],
  [PAD.up, PAD.right],
  [PAD.right],
  [PAD.down, PAD.right],
  [PAD.down],
  [PAD.down, PAD.left],
  [PAD.left],
  [PAD.up, PAD.left],
];

/** What has been learnt of one pad. */
interface Seen {
  /** A bit for each button. */
  down: number;
  /**
   * For each axis, how many more polls it must spend at the centre before it counts.
   * A pedal or a trigger rests at -1, and must not count as a push.
   */
  doubts: number[];
  hat?: number;
}

/** Turns the state of each connected pad into presses and releases. */
export class Gamepads {
  private readonly read: ReadPads;
  private readonly listener: PadListener;
  private readonly seen = new Map<number, Seen>();

  constructor(read: ReadPads, listener: PadListener) {
    this.read = read;
    this.listener = listener;
  }

  /** Returns whether any pad is connected. One that is unplugged releases its buttons. */
  poll(): boolean {
    const pads = this.read();
    for (const [index, seen] of this.seen) {
      if (pads[index]) continue;
      this.seen.delete(index);
      this.report(index, seen, 0);
    }
    pads.forEach((pad, index) => {
      if (!pad) return;
      const seen = this.seen.get(index) ?? { down: 0, doubts: [] };
      this.seen.set(index, seen);
      this.report(index, seen, buttonsOf(pad, seen));
    });
    return this.seen.size > 0;
  }

  private report(pad: number, seen: Seen, down: number): void {
    const changed = down ^ seen.down;
    seen.down = down;
    for (let button = 0; changed >> button; button++) {
      if ((changed >> button) & 1) this.listener(button, ((down >> button) & 1) === 1, pad);
    }
  }
}

function buttonsOf({ buttons, axes, mapping }: Gamepad, seen: Seen): number {
  const isStandard = mapping === 'standard';
  let down = 0;
  for (let button = 0; button < BUTTON_COUNT; button++) if (buttons[button]?.pressed) down |= 1 << button;
  axes.forEach((amount, axis) => {
    const doubt = seen.doubts[axis];
    if (isStandard || doubt === 0) seen.doubts[axis] = 0;
    else seen.doubts[axis] = Math.abs(amount) < CENTRE ? (doubt ?? 1) - 1 : POLLS_AT_REST;
    if (!isStandard && amount > 1.1) seen.hat = axis;
  });
  const push = (axis: number): number =>
    seen.doubts[axis] === 0 && axis !== seen.hat ? (axes[axis] ?? 0) : 0;
  const tilt = (amount: number, below: number, above: number): number => {
    const bit = 1 << (amount < 0 ? below : above);
    return Math.abs(amount) > (seen.down & bit ? STICK_RELEASE : STICK_PRESS) ? bit : 0;
  };

  // Only the stronger axis counts, or a slanted push sideways would also be up or down.
  down |=
    Math.abs(push(0)) >= Math.abs(push(1))
      ? tilt(push(0), PAD.left, PAD.right)
      : tilt(push(1), PAD.up, PAD.down);
  if (isStandard) return down;
  down |= tilt(push(CROSS_AXES.x), PAD.left, PAD.right) | tilt(push(CROSS_AXES.y), PAD.up, PAD.down);
  const hat = seen.hat === undefined ? undefined : HAT[Math.round(((axes[seen.hat] ?? 2) + 1) * 3.5)];
  return (hat ?? []).reduce((bits, button) => bits | (1 << button), down);
}
