import { TICKS_PER_SECOND } from '../tuning';

/** Speeds are shares of the mountain's cruising speed. */
export const PACE = {
  /** Courses are laid out for this. A ramp throws every sled at it, so that flights have one length. */
  design: 1.15,
  boost: 0.42,
  rocket: 0.8,
  grind: 0.25,
  /** At the top of a banked turn. */
  highLine: 0.2,
  /** Lost at full lock, so that a clean line is a fast one. */
  scrub: 0.07,
  /** For each metre of extra descent in a metre. */
  grade: 1.1,
  restart: 0.45,
};

/** The share of the gap to the wanted speed that closes in a tick. */
export const SPEED_RESPONSE = { up: 0.04, down: 0.022 };

export const BOOST_TICKS = {
  gift: 6,
  pad: 55,
  dismount: 50,
  landing: 20,
  perTrickTick: 2,
  most: 6 * TICKS_PER_SECOND,
};
export const POWER_TICKS = { magnet: 6 * TICKS_PER_SECOND, rocket: 150 };
export const MAGNET_REACH = 7;

export const CRASH_TICKS = { down: 55, buried: 110, safe: 75 };

export const TRICKS = {
  spin: { ticks: 22, points: 100 },
  flip: { ticks: 36, points: 250 },
};
/** For a flight that has both kinds. */
export const VARIETY_BONUS = 1.5;
/** A trick that is this near its end is landed. And this near the ground, a press is meant for after the landing. */
export const LANDING_GRACE_TICKS = 5;
export const TOO_LATE_TICKS = 12;

export const RAIL = {
  height: 0.55,
  reach: 0.95,
  pointsPerTick: 2,
  dismountPoints: 100,
  dismountSeconds: 0.7,
  ticksToLeave: 14,
};
export const DECK_HALF_WIDTH = 1.9;
export const FLAT_WAGON = { halfLength: 2.4, height: 0.6 };

/** In metres a second, at the middle of a turn or a gust. */
export const PUSH = { turn: 3, wind: 2.6 };

/** In metres, and a share of the cruising speed: it gains only on a sled that is slowed. */
export const AVALANCHE = { lead: 22, mostBehind: 26, pace: 1.04 };

export const SECRETS = 3;
