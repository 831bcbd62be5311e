const QUIET_MS = 450;
const LONGEST_MS = 2500;

/** Keeps presses that were meant for the game from acting on its result screen: they must stop first. */
export class RestartGuard {
  private raisedAt = -Infinity;
  private lastPressAt = -Infinity;

  raise(now: number): void {
    this.raisedAt = this.lastPressAt = now;
  }

  blocks(now: number): boolean {
    const blocks = now - this.lastPressAt < QUIET_MS && now - this.raisedAt < LONGEST_MS;
    if (blocks) this.lastPressAt = now;
    return blocks;
  }
}
