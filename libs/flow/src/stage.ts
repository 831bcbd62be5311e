import type { Recording, RuleTypes } from '@arcade/sim';

/**
 * `frames`: an action game, drawn at each frame. `clock`: played with page controls against real time.
 * `turns`: played with page controls, with no time.
 */
export type Pace = 'frames' | 'clock' | 'turns';

/** One run, as a picture needs it. */
export interface SeatView<G extends RuleTypes> {
  readonly state: G['state'];
  readonly recording: Recording<G>;
  /** A run to beat, which plays beside the match and has no part in it. */
  readonly isGhost?: boolean;
}

/** What there is to show. A new object means that the picture must start afresh. */
export interface Scene<G extends RuleTypes> extends SeatView<G> {
  /** The seats after the first. Ghosts come last. */
  readonly others: readonly SeatView<G>[];
}

/** The picture and the sound of the current scene, as matches and replays drive them. */
export interface Stage<G extends RuleTypes> {
  /** `state` is that of the seat to which the event happened. */
  react: (event: G['event'], state: G['state']) => void;
  beforeTick: () => void;
  draw: (blend: number, seconds: number) => void;
  /** Resolves when the events so far have been shown. */
  settled: () => Promise<void>;
}
