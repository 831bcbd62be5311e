import { owns, type Devices, type Source } from './devices';
import { HeldActions } from './held-actions';

/** The actions that each person at this device is holding. They stay held from one match to the next. */
export class SeatedActions<Action> {
  /** Those of the match that is on. A seat with no devices is fed some other way. */
  seats: readonly { devices?: Devices }[] = [];
  private readonly held: HeldActions<Action>[] = [];
  /** The browser's indexes, in the order of their first press. Browsers also list pads that nobody holds. */
  private readonly pads: number[] = [];
  private readonly listener: (seat: number, action: Action, pressed: boolean) => void;

  constructor(listener: (seat: number, action: Action, pressed: boolean) => void) {
    this.listener = listener;
  }

  heldAt(seat: number): HeldActions<Action> {
    return (this.held[seat] ??= new HeldActions((action, pressed) => this.listener(seat, action, pressed)));
  }

  /** Those of the seat that owns the source. */
  of(source: Source): HeldActions<Action> | undefined {
    const seat = this.seats.findIndex(({ devices }) => devices && owns(devices, source));
    return seat < 0 ? undefined : this.heldAt(seat);
  }

  ofPad(index: number): HeldActions<Action> | undefined {
    if (!this.pads.includes(index)) this.pads.push(index);
    return this.of({ pad: this.pads.indexOf(index) });
  }

  /** At every seat, since the seats may have changed since the press. */
  release(holder: string): void {
    this.held.forEach((held) => held.release(holder));
  }

  releaseAll(): void {
    this.held.forEach((held) => held.releaseAll());
  }
}
