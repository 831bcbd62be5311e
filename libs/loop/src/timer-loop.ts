import type { Cancel, Clock } from './clock';
import type { Loop, LoopHooks } from './loop';

/**
 * The loop of a game against the clock: it wakes once a second, asks for no frames,
 * and counts a stall in full.
 */
export class TimerLoop implements Loop {
  private readonly clock: Clock;
  private readonly tickMs: number;
  private readonly hooks: LoopHooks;
  private cancelWake: Cancel | undefined;
  private lastTime = 0;
  private elapsedMs = 0;
  private ticksDone = 0;

  constructor(clock: Clock, ticksPerSecond: number, hooks: LoopHooks) {
    this.clock = clock;
    this.tickMs = 1000 / ticksPerSecond;
    this.hooks = hooks;
  }

  start(): void {
    if (this.cancelWake) return;
    this.lastTime = this.clock.now();
    this.sleep();
  }

  stop(): void {
    this.measure();
    this.cancelWake?.();
    this.cancelWake = undefined;
  }

  catchUp(): void {
    this.measure();
    while (this.cancelWake && (this.ticksDone + 1) * this.tickMs <= this.elapsedMs) {
      this.ticksDone++;
      this.hooks.tick();
    }
  }

  private measure(): void {
    if (!this.cancelWake) return;
    const now = this.clock.now();
    this.elapsedMs += now - this.lastTime;
    this.lastTime = now;
  }

  private sleep(): void {
    // A tick may have stopped the loop and started it again.
    this.cancelWake?.();
    this.cancelWake = this.clock.after(Math.ceil(1000 - (this.elapsedMs % 1000)), this.wake);
  }

  private readonly wake = (): void => {
    const before = this.elapsedMs;
    this.catchUp();
    if (this.cancelWake) this.sleep();
    this.hooks.draw(0, (this.elapsedMs - before) / 1000);
  };
}
