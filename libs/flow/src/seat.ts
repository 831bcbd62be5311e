import type { Devices } from '@arcade/input';
import {
  Playback,
  Refusal,
  type Bot,
  type Recording,
  type Rules,
  type RuleTypes,
  type Run,
} from '@arcade/sim';
import type { SeatView } from './stage';

/** One run of a match, and whatever feeds it. */
export interface Seat<G extends RuleTypes> extends SeatView<G> {
  /** Present if the run is being made here, so that a referee can give it commands. */
  readonly run?: Run<G>;
  /** The match lasts until no seat is still playing. */
  readonly isPlaying: boolean;
  /** Present if a person at this device plays the seat. */
  readonly devices?: Devices;
  tick: () => void;
  /** False if the command was refused, or the seat takes none from outside. */
  send: (command: G['command']) => boolean;
}

function liveSeat<G extends RuleTypes>(run: Run<G>, feed: { devices?: Devices; bot?: Bot<G> }): Seat<G> {
  return {
    run,
    state: run.state,
    recording: run.recording,
    devices: feed.devices,
    get isPlaying() {
      return !run.outcome;
    },
    tick() {
      const command = run.outcome ? undefined : feed.bot?.(run.state);
      if (command !== undefined) run.apply(command);
      run.tick();
    },
    send: (command) => !feed.bot && run.apply(command),
  };
}

export function deviceSeat<G extends RuleTypes>(run: Run<G>, devices: Devices): Seat<G> {
  return liveSeat(run, { devices });
}

/** One more person who plays the run of `host`, which does the ticking. */
export function guestSeat<G extends RuleTypes>(
  { state, recording, send }: Seat<G>,
  devices: Devices,
): Seat<G> {
  return { state, recording, devices, isPlaying: false, tick: () => undefined, send };
}

/** The bot's moves are recorded as commands, like a person's. */
export function botSeat<G extends RuleTypes>(run: Run<G>, bot: Bot<G>): Seat<G> {
  return liveSeat(run, { bot });
}

/** A ghost, which joins at tick `from`. It is played only as far as someone looks at it, and emits nothing. */
export function recordedSeat<G extends RuleTypes>(
  rules: Rules<G>,
  recording: Recording<G>,
  from = 0,
): Seat<G> {
  let playback: Playback<G> | undefined;
  let ticks = from;
  let isBroken = false;
  return {
    recording,
    isGhost: true,
    isPlaying: false,
    get state() {
      playback ??= new Playback(rules, recording);
      try {
        if (!isBroken) playback.seek(ticks);
      } catch (error) {
        // A damaged ghost stops where it is, and costs the player nothing.
        if (!(error instanceof Refusal)) throw error;
        isBroken = true;
      }
      return playback.state;
    },
    tick() {
      ticks++;
    },
    send: () => false,
  };
}
