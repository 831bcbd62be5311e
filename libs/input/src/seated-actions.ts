import { owns, type Devices, type Source } from './devices';
import { HeldActions } from './held-actions';

/** The actions that each seat of a match is holding. A seat with no devices is fed some other way. */
export class SeatedActions<Action> {
  readonly seats: readonly { devices: Devices | undefined; held: HeldActions<Action> }[];

  constructor(
    seats: readonly { devices?: Devices }[],
    listener: (seat: number, action: Action, pressed: boolean) => void,
  ) {
    this.seats = seats.map(({ devices }, seat) => ({
      devices,
      held: new HeldActions<Action>((action, pressed) => listener(seat, action, pressed)),
    }));
  }

  /** Those of the first seat that owns the source. */
  of(source: Source): HeldActions<Action> | undefined {
    return this.seats.find(({ devices }) => devices && owns(devices, source))?.held;
  }

  releaseAll(): void {
    for (const { held } of this.seats) held.releaseAll();
  }
}
