export const TICKS_PER_SECOND = 60;
export const COLUMNS = 10;
export const ROWS = 40;
export const VISIBLE_ROWS = 20;
export const PREVIEWS = 5;
export const LINES_PER_LEVEL = 10;
export const MAX_START_LEVEL = 20;

export const LOCK_DELAY_TICKS = 30;
export const MAX_LOCK_RESETS = 15;
export const MAX_ROWS_PER_TICK = 20;

/** (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, from level 1. The last is past 20 rows a tick. */
export const MICROSECONDS_PER_ROW = [
  1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
  18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
] as const;

/** By lines cleared, from none. All but the drops are multiplied by the level. */
export const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
  perfect: [0, 800, 1200, 1800, 2000],
  perfectBackToBackTetris: 3200,
  combo: 50,
  softDrop: 1,
  hardDrop: 2,
} as const;
