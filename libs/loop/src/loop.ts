export interface LoopHooks {
  /** Before the ticks of a frame: the moment to read input that has to be polled. */
  poll?: () => void;
  tick: () => void;
  /** `blend` is how far time has gone into the next tick, from 0 to 1; `seconds` is the time since the last draw. */
  draw: (blend: number, seconds: number) => void;
}

/** A stopped loop asks nothing of the clock, and the time spent stopped never counts. */
export interface Loop {
  start: () => void;
  stop: () => void;
  /** Runs the ticks that are due, so that a command about to arrive gets the right stamp. */
  catchUp: () => void;
}
