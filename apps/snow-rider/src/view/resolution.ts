const MAX_DENSITY = 2;
const LATE_SECONDS = 1 / 42;
const WINDOW_SECONDS = 1;
/** So many of a window's frames must be late that a few hitches never count. */
const LATE_SHARE = 0.75;
/** The density stops at 1 or, on a large screen, at this many pixels in all. */
const FEWEST_PIXELS = 1280 * 800;

/** How many pixels to draw for each CSS pixel: fewer while frames run late. */
export class Resolution {
  private limit = MAX_DENSITY;
  private highest = MAX_DENSITY;
  private lowest = 1;
  /** The mean frame that first made it step down. */
  private firstLate: number | undefined;
  private isSettled = false;
  private frames = 0;
  private lateFrames = 0;
  private elapsed = 0;

  get density(): number {
    return Math.min(this.highest, Math.max(this.lowest, this.limit));
  }

  fit(width: number, height: number, screenDensity: number): void {
    this.highest = screenDensity;
    this.lowest = Math.min(1, Math.sqrt(FEWEST_PIXELS / (width * height)));
  }

  /** True if the density has changed. */
  noteFrame(seconds: number): boolean {
    this.frames++;
    this.elapsed += seconds;
    if (seconds > LATE_SECONDS) this.lateFrames++;
    if (this.isSettled || this.elapsed < WINDOW_SECONDS) return false;
    const before = this.density;
    if (this.lateFrames > this.frames * LATE_SHARE) this.adapt(this.elapsed / this.frames);
    this.frames = this.lateFrames = this.elapsed = 0;
    return this.density !== before;
  }

  private adapt(meanSeconds: number): void {
    this.firstLate ??= meanSeconds;
    if (this.density > this.lowest) {
      // The time of a frame grows with the square of the density.
      this.limit = this.density * Math.min(0.8, Math.sqrt(LATE_SECONDS / meanSeconds));
      return;
    }
    this.isSettled = true;
    // A phone that saves its battery shows 30 frames a second whatever is drawn, so it gets its pixels back.
    if (Math.abs(this.firstLate - 1 / 30) < 0.002 && Math.abs(meanSeconds - 1 / 30) < 0.002)
      this.limit = MAX_DENSITY;
  }
}
