/** Someone who presses steadily must still get through in the end. */
const LONGEST_MS = 2500;

/** Keeps presses that were meant for one thing from acting on what has just replaced it: they must stop first. */
export class PressGuard {
  private readonly quietMs: number;
  private raisedAt = -Infinity;
  private lastPressAt = -Infinity;

  constructor(quietMs: number) {
    this.quietMs = quietMs;
  }

  raise(now: number): void {
    this.raisedAt = this.lastPressAt = now;
  }

  /** Each press that it blocks keeps it up for longer. */
  blocks(now: number): boolean {
    const blocks = now - this.lastPressAt < this.quietMs && now - this.raisedAt < LONGEST_MS;
    if (blocks) this.lastPressAt = now;
    return blocks;
  }
}
