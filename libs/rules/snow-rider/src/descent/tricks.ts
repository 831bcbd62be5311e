import { FLIGHTS } from '../tuning';
import type { Sled } from '../sled';
import type { Trick } from './descent';
import { boost, wipeOut, type Ride } from './ride';
import { BOOST_TICKS, LANDING_GRACE_TICKS, TOO_LATE_TICKS, TRICKS, VARIETY_BONUS } from './tuning';

export function specOf(trick: Trick): { ticks: number; points: number } {
  return trick === 'flip' ? TRICKS.flip : TRICKS.spin;
}

export function airTicksLeft({ flight, flightTicks }: Sled): number {
  return flight === 'none' ? 0 : FLIGHTS[flight].ticks - flightTicks;
}

export function pointsFor(tricks: readonly Trick[]): number {
  const isVaried = tricks.includes('flip') && tricks.some((trick) => trick !== 'flip');
  return tricks.reduce((sum, trick) => sum + specOf(trick).points, 0) * (isVaried ? VARIETY_BONUS : 1);
}

/** Starts a trick, or lines it up behind the one under way. False if the ground is too near. */
export function askForTrick(ride: Ride, trick: Trick): boolean {
  if (airTicksLeft(ride.sled) <= TOO_LATE_TICKS) return false;
  if (ride.descent.trickTicksLeft > 0) ride.descent.nextTrick = trick;
  else begin(ride, trick);
  return true;
}

function begin({ descent, emit }: Ride, trick: Trick): void {
  descent.tricks.push(trick);
  descent.trickTicksLeft = specOf(trick).ticks;
  emit({ type: 'trick', count: descent.tricks.length });
}

export function tickTrick(ride: Ride): void {
  const { descent } = ride;
  if (descent.trickTicksLeft === 0 || --descent.trickTicksLeft > 0) return;
  const next = descent.nextTrick;
  descent.nextTrick = null;
  if (next) askForTrick(ride, next);
}

/** A trick that is not finished throws the rider. Those that are give points, and a boost that grows with the time they took. */
export function judgeLanding(ride: Ride): void {
  const { descent, emit } = ride;
  const { tricks, trickTicksLeft } = descent;
  Object.assign(descent, { tricks: [], trickTicksLeft: 0, nextTrick: null });
  if (trickTicksLeft > LANDING_GRACE_TICKS) return wipeOut(ride, 'landing');
  if (tricks.length === 0) return;
  const points = pointsFor(tricks);
  descent.trickPoints += points;
  boost(
    ride,
    tricks.reduce((sum, trick) => sum + specOf(trick).ticks * BOOST_TICKS.perTrickTick, BOOST_TICKS.landing),
  );
  emit({ type: 'stunt', points, tricks });
}
