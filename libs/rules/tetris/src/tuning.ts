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

/** Rows of garbage, by lines cleared; for a combo, by its count. */
export const ATTACK = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1, 6],
  full: [0, 2, 4, 6],
  combo: [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  backToBack: 1,
  perfect: 10,
} as const;
export const MAX_GARBAGE_AT_ONCE = 8;

/** By strength: from 0.4 pieces a second to 3. */
export const BOT_TICKS_PER_PIECE = [150, 80, 48, 30, 20] as const;
export const VERSUS_POINTS = 1000;

export const DUEL_ROUNDS_TO_WIN = 3;
/** Between two rounds: the time to see who lost, then the countdown over the new well. */
export const REST_TICKS = { result: 100, countdown: 90 };
/** A duel's round goes up a level this often, so that two careful players do not play for ever. */
export const ROUND_TICKS_PER_LEVEL = 20 * TICKS_PER_SECOND;
/**
 * For the stronger player, by step: the rows that each round starts on, the percentage of their attacks that gets
 * through, and the rows that they take for each line that the other clears. A learner's clears are mostly singles,
 * which send nothing otherwise.
 */
export const HANDICAPS = [
  { rows: 0, dealt: 100, takenPerLine: 0 },
  { rows: 3, dealt: 70, takenPerLine: 0.5 },
  { rows: 6, dealt: 45, takenPerLine: 1 },
  { rows: 9, dealt: 20, takenPerLine: 2 },
] as const;

export const SPRINT_LINES = 40;
export const SPLIT_LINES = 10;
export const ULTRA_TICKS = 120 * TICKS_PER_SECOND;
export const DIG_ROWS = 10;
export const UNDO_DEPTH = 20;
export const SAMPLE_TICKS = 5 * TICKS_PER_SECOND;
