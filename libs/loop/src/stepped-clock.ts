import type { Cancel, Clock } from './clock';

/** A clock that moves only when told to. */
export class SteppedClock implements Clock {
  private time = 0;
  private lastHandle = 0;
  private readonly frames = new Map<number, (time: number) => void>();
  private readonly timers = new Set<{ due: number; callback: () => void }>();

  get idle(): boolean {
    return this.frames.size === 0 && this.timers.size === 0;
  }

  now(): number {
    return this.time;
  }

  requestFrame(callback: (time: number) => void): number {
    this.frames.set(++this.lastHandle, callback);
    return this.lastHandle;
  }

  cancelFrame(handle: number): void {
    this.frames.delete(handle);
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
    for (const [handle, callback] of [...this.frames]) if (this.frames.delete(handle)) callback(this.time);
  }
}
