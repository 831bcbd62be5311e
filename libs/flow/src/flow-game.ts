import type { Clock } from '@arcade/loop';
import type { ProfileTypes } from '@arcade/profile';
import type { Bot, Recording } from '@arcade/sim';
import type { Pace, Stage } from './stage';

/** What the flow needs to know of a game, besides its rulebook. */
export interface FlowGame<G extends ProfileTypes> {
  pace: Pace;
  /** There are fields to fill in before a run. */
  hasSetup: (mode: G['setup']['mode']) => boolean;
  /** The set-up that the player's options give. */
  setupFor: (mode: G['setup']['mode']) => G['setup'];
  /** The name on the board of a player who has given none. */
  anonymous: () => string;
  /** A command that the run needs and that no control gives. It is asked for as play starts, and after each turn. */
  automaticCommand?: (state: G['state']) => G['command'] | Promise<G['command']> | undefined;
  /** Plays a seat that the mode gives to a bot. */
  createOpponent?: (setup: G['setup']) => Bot<G>;
  /** Ghosts of the game's own, such as a medal's. */
  pacersFor?: (run: Recording<G>) => Recording<G>[];
  /** A player for the run behind the title, if one is wanted just now. */
  demoBot?: () => Bot<G> | undefined;
}

/**
 * `caughtUp`: another tab had taken this run further, and play goes on from there.
 * `keptElsewhere`: a restart left alone the further copy that another tab has.
 */
export type Notice = 'caughtUp' | 'keptElsewhere' | 'finishedElsewhere' | 'dropped' | 'unreadable';

/** What the flow needs from its platform. */
export interface FlowPorts<G extends ProfileTypes> {
  clock: Clock;
  stage: Stage<G>;
  poll?: () => void;
  /** Any seed at all. It also serves to tell runs apart. */
  randomSeed: () => number;
  notify: (notice: Notice) => void;
}
