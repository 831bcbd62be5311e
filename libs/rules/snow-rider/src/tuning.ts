/** Metres and seconds. `x` runs across the track from its middle, `z` along it, `y` up from the snow. */

export const TICKS_PER_SECOND = 60;
export const TICK = 1 / TICKS_PER_SECOND;

export const START_SPEED = 14;
export const TOP_SPEED = 34;
const ACCELERATION = (TOP_SPEED - START_SPEED) / 120;

export const HALF_WIDTH = 7;
export const SLED_RADIUS = 0.4;
export const STEER_SPEED = 9.5;
export const STEER_RISE_SECONDS = 0.15;
export const STEER_STOP_SECONDS = 0.1;
export const GRIP_ON_ICE = 0.4;

export const JUMP = { ticks: 42, height: 1.5 };
export const RAMP_FLIGHT = { ticks: 84, height: 3.4 };
export const FLIGHTS = { jump: JUMP, ramp: RAMP_FLIGHT, big: { ticks: 132, height: 6.5 } };
export const JUMP_BUFFER_TICKS = 7;

export const GIFT_POINTS = 10;
export const NEAR_MISS_GAP = 0.6;
export const MAX_MULTIPLIER = 8;
export const MULTIPLIER_TICKS = 150;
export const AIR_POINTS_PER_SECOND = 30;

/** The route asks for no more than this share of the sled's steering. */
export const ROUTE_STEERING = 0.65;
/** Free room either side of the sled on the route, at the start and at full difficulty. */
export const LEEWAY = { easy: 1.9, hard: 1.05 };
export const FULL_DIFFICULTY_DISTANCE = 3600;
export const LAID_AHEAD = 220;
export const KEPT_BEHIND = 14;
export const ZONE_LENGTH = 480;

/** The speed that steady acceleration has reached at a distance. */
export function speedAt(z: number): number {
  return Math.min(TOP_SPEED, Math.sqrt(START_SPEED * START_SPEED + 2 * ACCELERATION * z));
}
