import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { FLIGHTS, HALF_WIDTH, STEER_RISE_SECONDS, STEER_SPEED, STEER_STOP_SECONDS, TICK } from './tuning';

export const sledSchema = v.object({
  x: v.number(),
  y: v.number(),
  z: v.pipe(v.number(), v.minValue(0), v.maxValue(1e9)),
  sideSpeed: v.number(),
  holdsLeft: v.boolean(),
  holdsRight: v.boolean(),
  /** -1, 0 or 1. With both sides held, the last pressed. */
  steering: integer(-1, 1),
  flight: v.picklist(['none', 'jump', 'ramp', 'big']),
  flightTicks: integer(),
  /** A jump pressed just before landing waits this many more ticks. */
  jumpBuffer: integer(),
  isOnIce: v.boolean(),
});

export type Sled = v.InferOutput<typeof sledSchema>;

export function createSled(): Sled {
  return {
    x: 0,
    y: 0,
    z: 0,
    sideSpeed: 0,
    holdsLeft: false,
    holdsRight: false,
    steering: 0,
    flight: 'none',
    flightTicks: 0,
    jumpBuffer: 0,
    isOnIce: false,
  };
}

/** False if that side was already so. */
export function holdSide(sled: Sled, side: -1 | 1, holds: boolean): boolean {
  const field = side < 0 ? 'holdsLeft' : 'holdsRight';
  if (sled[field] === holds) return false;
  sled[field] = holds;
  sled.steering = holds ? side : Number(sled.holdsRight) - Number(sled.holdsLeft);
  return true;
}

export function takeOff(sled: Sled, flight: keyof typeof FLIGHTS): void {
  sled.flight = flight;
  sled.flightTicks = 0;
  sled.jumpBuffer = 0;
}

/** `grip` is a share of that on snow. `steering` stands in for the player's where the sled cannot be steered. */
export function glide(sled: Sled, speed: number, grip: number, steering = sled.steering): void {
  const wanted = steering * STEER_SPEED;
  const isGaining = wanted !== 0 && wanted * sled.sideSpeed >= 0;
  const change = (STEER_SPEED * TICK * grip) / (isGaining ? STEER_RISE_SECONDS : STEER_STOP_SECONDS);
  const gap = wanted - sled.sideSpeed;
  // The margin absorbs rounding, so that the speed lands exactly on what is wanted.
  sled.sideSpeed = Math.abs(gap) <= change + 1e-9 ? wanted : sled.sideSpeed + Math.sign(gap) * change;
  sled.x += sled.sideSpeed * TICK;
  if (Math.abs(sled.x) > HALF_WIDTH) {
    sled.x = Math.sign(sled.x) * HALF_WIDTH;
    sled.sideSpeed = 0;
  }
  sled.z += speed * TICK;
}

/** True on the tick of landing. */
export function fly(sled: Sled): boolean {
  if (sled.flight === 'none') return false;
  const { ticks, height } = FLIGHTS[sled.flight];
  const share = ++sled.flightTicks / ticks;
  sled.y = 4 * height * share * (1 - share);
  if (share < 1) return false;
  sled.flight = 'none';
  return true;
}
