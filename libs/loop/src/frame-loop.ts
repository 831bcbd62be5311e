import type { Clock } from './clock';
import type { Loop, LoopHooks } from './loop';

/** A longer frame counts as this long: after a stall the game goes on from where the player last saw it. */
const LONGEST_FRAME_MS = 100;

/** The loop of an action game: fixed ticks, and one draw for each frame of the display. */
export class FrameLoop implements Loop {
  /** 1 is real time. */
  speed = 1;
  private readonly clock: Clock;
  private readonly ticksPerSecond: number;
  private readonly hooks: LoopHooks;
  private handle = 0;
  private running = false;
  private lastTime = NaN;
  // Mid-tick, so that on a display as fast as the ticks, jitter never moves a tick to the next frame.
  private ticksOwed = 0.5;

  constructor(clock: Clock, ticksPerSecond: number, hooks: LoopHooks) {
    this.clock = clock;
    this.ticksPerSecond = ticksPerSecond;
    this.hooks = hooks;
  }

  start(): void {
    if (this.running) return;
    this.running = true;
    this.lastTime = NaN;
    this.handle = this.clock.requestFrame(this.onFrame);
  }

  stop(): void {
    this.running = false;
    this.clock.cancelFrame(this.handle);
  }

  catchUp(): void {
    // Ticks run only in frames: a command meets the state that the player is looking at.
  }

  private readonly onFrame = (time: number): void => {
    this.handle = this.clock.requestFrame(this.onFrame);
    const elapsed = Number.isNaN(this.lastTime) ? 0 : Math.min(time - this.lastTime, LONGEST_FRAME_MS);
    const seconds = (elapsed * this.speed) / 1000;
    this.lastTime = time;
    this.hooks.poll?.();
    if (this.running) this.ticksOwed += seconds * this.ticksPerSecond;
    for (; this.ticksOwed >= 1; this.ticksOwed--) if (this.running) this.hooks.tick();
    this.hooks.draw(this.ticksOwed, seconds);
  };
}
