import type { Schema } from './schemas';

/** The four types that a game's rules are written in. All are plain JSON data. */
export interface RuleTypes {
  setup: unknown;
  state: unknown;
  command: unknown;
  event: unknown;
}

export interface Outcome {
  won: boolean;
  score: number;
}

export type Emit<Event> = (event: Event) => void;

export interface Rules<G extends RuleTypes> {
  id: string;
  /** Raised by any change that makes a recorded run end differently. */
  version: number;
  schemas: { setup: Schema<G['setup']>; state: Schema<G['state']>; command: Schema<G['command']> };
  /** Absent from a turn-based game. */
  time?: {
    ticksPerSecond: number;
    tick: (state: G['state'], emit: Emit<G['event']>) => void;
  };
  start: (seed: number, setup: G['setup']) => G['state'];
  /** False means refused: nothing changed and nothing was emitted. Never called on a finished run. */
  apply: (state: G['state'], command: G['command'], emit: Emit<G['event']>) => boolean;
  outcome: (state: G['state']) => Outcome | undefined;
}

/** The next thing a player would do, or nothing for now. It reads the state and never changes it. */
export type Bot<G extends RuleTypes> = (state: Readonly<G['state']>) => G['command'] | undefined;
