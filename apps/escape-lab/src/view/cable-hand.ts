import type { FingerRole } from '@arcade/input';
import { COLOURS } from '@arcade/escape-lab-rules/cables';

/** A finger that moves less than this many pixels is tapping. */
const DRAG_THRESHOLD = 8;

interface Hooks {
  onChange: () => void;
  onGrab: () => void;
  move: (from: number, to: number) => void;
}

/** The cable being carried. Mouse, finger, taps, keys and pad all end in `drop`. */
export class CableHand {
  held: number | undefined;
  target: number | undefined;
  /** How far a finger has carried the cable, in pixels. */
  lift = 0;
  private finger: PointerEvent | undefined;
  private readonly hooks: Hooks;

  constructor(hooks: Hooks) {
    this.hooks = hooks;
  }

  empty(): void {
    this.held = this.target = this.finger = undefined;
    this.lift = 0;
  }

  readonly cancel = (): void => {
    this.empty();
    this.hooks.onChange();
  };

  /** A tap, a click, Enter or Space: the first takes a cable, and the second puts it down. */
  select(slot: number): void {
    if (this.held === undefined) this.grab(slot);
    else this.drop(slot);
  }

  aim(slot: number): void {
    if (this.held === undefined || slot === this.target) return;
    this.target = slot;
    this.hooks.onChange();
  }

  dragStart(event: DragEvent, slot: number): void {
    // Firefox starts no drag that carries no data.
    event.dataTransfer?.setData('application/x-cable', String(slot));
    if (event.dataTransfer) event.dataTransfer.effectAllowed = 'move';
    this.grab(slot);
  }

  readonly dragOver = (event: DragEvent): void => {
    if (this.held === undefined) return;
    event.preventDefault();
    this.aim(slotUnder(event));
  };

  readonly dragDrop = (event: DragEvent): void => {
    event.preventDefault();
    this.drop(slotUnder(event));
  };

  /** Browsers give fingers no drag and drop of their own, or only after a long press. */
  readonly follow = (landing: PointerEvent): FingerRole | undefined => {
    if (landing.pointerType === 'mouse' || this.finger || !columnOf(landing)) return undefined;
    this.finger = landing;
    let isDragging = false;
    return {
      move: ({ clientY }) => {
        const lift = clientY - landing.clientY;
        if (this.finger !== landing || (!isDragging && Math.abs(lift) < DRAG_THRESHOLD)) return;
        if (!isDragging) this.grab(slotUnder(landing));
        isDragging = true;
        this.lift = lift;
        this.target = slotUnder(landing, clientY);
        this.hooks.onChange();
      },
      lift: ({ clientY }, cancelled) => {
        if (this.finger !== landing) return;
        this.finger = undefined;
        if (!isDragging) return;
        if (cancelled) this.cancel();
        else this.drop(slotUnder(landing, clientY));
      },
    };
  };

  private grab(slot: number): void {
    this.held = this.target = slot;
    this.hooks.onGrab();
    this.hooks.onChange();
  }

  private drop(slot: number): void {
    const { held } = this;
    this.cancel();
    if (held !== undefined) this.hooks.move(held, slot);
  }
}

function columnOf({ target }: Event): Element | null {
  return (target as Element).closest('.cables');
}

/** A point above or below the column counts as its nearer end. */
function slotUnder(event: MouseEvent, y = event.clientY): number {
  const box = columnOf(event)?.getBoundingClientRect();
  const slot = box ? Math.floor(((y - box.top) / box.height) * COLOURS.length) : 0;
  return Math.max(0, Math.min(COLOURS.length - 1, slot));
}
