export const TICKS_PER_SECOND = 60;
export const SIZE = 30;

/** Positions and speeds are whole numbers of these steps, so that no rounding builds up. */
export const CELL = 10_000;

/** Steps a tick, and the percentage of that gained at each level. */
const SPEEDS = {
  hero: { base: 1500, gain: 5 },
  ghost: { base: 1000, gain: 20 },
};

export const POINTS = { dot: 10, cherry: 100, star: 15 };
export const LIVES = 3;
export const CHERRIES_PER_LEVEL = 4;

export const HUNT_TICKS = 8 * TICKS_PER_SECOND;
export const PHASE_TICKS = { ready: 100, dying: 95, cleared: 110 };
export const TICKS_BETWEEN_GHOSTS = 90;

export const CATCH_DISTANCE = 7000;
/** A turn asked for this far past a junction is still taken. */
export const LATE_TURN = 4000;

export const FRENZY = {
  ticks: 300 * TICKS_PER_SECOND,
  /** Speeds stop rising at this level, and ghosts never pass this percentage of the hero's. */
  topLevel: 7,
  ghostPercent: 85,
  maxMultiplier: 10,
  /** A close shave: a hunting ghost comes this near along a corridor, then falls this far behind. */
  shave: { near: 2.5 * CELL, far: 4 * CELL },
};

export function speedOf(actor: keyof typeof SPEEDS, level: number): number {
  const { base, gain } = SPEEDS[actor];
  return (base * (100 + gain * (level - 1))) / 100;
}
