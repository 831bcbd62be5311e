import type { Cancel, Clock } from './clock';

/** A clock that moves only when told to. */
export class SteppedClock implements Clock {
  private time = 0;
  private nextFrame: ((time: number) => void) | undefined;
  private readonly timers = new Set<{ due: number; callback: () => void }>();

  get idle(): boolean {
    return !this.nextFrame && this.timers.size === 0;
  }

  now(): number {
    return this.time;
  }

  requestFrame(callback: (time: number) => void): number {
    this.nextFrame = callback;
    return 1;
  }

  cancelFrame(): void {
    this.nextFrame = undefined;
  }

  after(delay: number, callback: () => void): Cancel {
    const timer = { due: this.time + delay, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Jumps ahead, then fires the timers that are due and shows one frame. */
  step(ms: number): void {
    this.time += ms;
    for (const timer of [...this.timers]) {
      if (timer.due <= this.time && this.timers.delete(timer)) timer.callback();
    }
    const frame = this.nextFrame;
    this.nextFrame = undefined;
    frame?.(this.time);
  }
}
