import type { Rules, RuleTypes, Run } from '@arcade/sim';
import type { Drone, Effect, Tune } from '@arcade/synth';
import type { Driver } from './driver';

export type Device = 'keyboard' | 'touch' | 'pad';

export interface Sounds {
  effects: Record<string, Effect>;
  tunes?: Record<string, Tune>;
  drones?: Record<string, Drone>;
}

/** What the shared suite needs to know about a game. Its runs are in the mode `classic`. */
export interface Subject<G extends RuleTypes = RuleTypes> {
  rules: Rules<G>;
  sounds: Sounds;
  /** Where the top ten is stored, if not under the game's prefix. */
  boardKey?: string;
  defaultName?: string;
  /** A run in which nothing grave happens for the next few seconds. */
  midRun: () => Run<G>;
  /** A run, made of commands alone, that `finish` ends within seconds with a score fit for the board. */
  almostOver: () => Run<G>;
  /** Plays that run to its end, with this device alone. */
  finish: (game: Driver, device: Device) => Promise<void>;
  /** An action, and a key that makes it send a command in `midRun`. Absent if the game binds no keys. */
  binding?: { action: string; key: string };
  /** In a game of turns, a key that takes one in `midRun`, if Enter does not. */
  turnKey?: string;
  /** About two minutes of play at a person's pace, finished. */
  ordinaryRun: () => Run<G>;
}
