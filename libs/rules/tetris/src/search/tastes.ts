import type { Taste } from './rating';

/** For the most attack that can be had safely. Tuned by self-play on seeds from 1,000 up. */
export const ALL_ROUND: Taste = {
  attack: 100,
  plainLine: -64,
  wastedT: -98,
  backToBack: 54,
  height: -18,
  danger: -9,
  bump: -17,
  cliff: -6,
  hole: -115,
  nook: -56,
  cover: -17,
  gap: -10,
  shaft: 36,
  slot: 30,
  slotLines: 76,
};

/** Keeps the stack low and flat, and clears each line as soon as it can. */
export const TIDY: Taste = {
  attack: 10,
  plainLine: 30,
  wastedT: 0,
  backToBack: 0,
  height: -30,
  danger: -5,
  bump: -25,
  cliff: -5,
  hole: -260,
  nook: -200,
  cover: -15,
  gap: -15,
  shaft: 0,
  slot: 0,
  slotLines: 0,
};

export const DIGGER: Taste = { ...TIDY, attack: 40, plainLine: 60, cover: -70 };

export const STACKER: Taste = { ...TIDY, attack: 100, plainLine: -110, height: -8, danger: -14, shaft: 45 };

export const CHAINER: Taste = { ...TIDY, attack: 220, plainLine: -20, height: -5, hole: -170, nook: -110 };

/** Sound play for a learner: a clean stack first, and a tetris or a spin when it is there for the taking. */
export const COACH: Taste = { ...TIDY, attack: 40, plainLine: 0, danger: -3, cover: -25 };
