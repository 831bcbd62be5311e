import { item } from '@arcade/sim';
import { collect, gapAlongMove, GIFT_REACH, REACH } from '../encounters';
import { takeOff } from '../sled';
import { isHazard, SHAPES, xOf, type Thing } from '../things';
import { leaveRail } from './grinding';
import { boost, isAloft, wipeOut, type Ride } from './ride';
import { BOOST_TICKS, FLAT_WAGON, MAGNET_REACH, POWER_TICKS } from './tuning';

const LAUNCHES = { ramp: 'ramp', lip: 'ramp', bigRamp: 'big' } as const;

/** Meets whatever lies along the sled's last move, which began at `fromX`, `fromZ`. */
export function meetThings(ride: Ride, fromX: number, fromZ: number): void {
  const { state, sled, descent } = ride;
  const { things } = state.course;
  for (let index = 0; index < things.length && descent.downTicks === 0; index++) {
    const thing = item(things, index);
    if (thing.z > sled.z + REACH) break;
    if (thing.z < fromZ - REACH) continue;
    const gap = gapAlongMove(state, thing, fromX, fromZ);
    const isPassing = fromZ < thing.z && thing.z <= sled.z;
    const isGone = isHazard(thing) ? gap < 0 && strike(ride, thing) : touch(ride, thing, gap, isPassing);
    if (isGone) things.splice(index--, 1);
  }
}

/** True if a rocket has knocked the thing out of the way. */
function strike(ride: Ride, thing: Thing): boolean {
  const { sled, descent, emit } = ride;
  const isAtFlatWagon =
    thing.kind === 'train' && Math.abs(sled.x - xOf(thing, sled.z)) < FLAT_WAGON.halfLength;
  if (sled.y >= (isAtFlatWagon ? FLAT_WAGON : SHAPES[thing.kind]).height || isAloft(sled)) return false;
  if (descent.rocketTicks > 0 && !('spans' in SHAPES[thing.kind])) {
    emit({ type: 'smash', thing });
    return true;
  }
  if (descent.safeTicks === 0 && descent.rocketTicks === 0) wipeOut(ride, 'hit');
  return false;
}

/** True if the thing is taken. */
function touch(ride: Ride, thing: Thing, gap: number, isPassing: boolean): boolean {
  const { state, sled, descent, emit } = ride;
  const { kind } = thing;
  const isWithin = gap < 0 && Math.abs(sled.y - thing.y) < GIFT_REACH;
  switch (kind) {
    case 'gift':
    case 'secret':
      if (!isWithin && (descent.magnetTicks === 0 || gap > MAGNET_REACH || !isPassing)) {
        if (isPassing && thing.y === 0) state.tally.streak = 0;
        return false;
      }
      boost(ride, BOOST_TICKS.gift);
      if (kind === 'gift') collect(state, thing, emit);
      else emit({ type: 'secret', count: ++descent.secrets });
      return true;
    case 'magnet':
    case 'shield':
    case 'rocket':
      if (!isWithin) return false;
      if (kind === 'shield') descent.hasShield = true;
      else descent[`${kind}Ticks`] = POWER_TICKS[kind];
      emit({ type: 'power', kind });
      return true;
    case 'ice':
      sled.isOnIce ||= gap < 0 && sled.flight === 'none';
      return false;
    default:
      if (gap < 0 && isPassing && !isAloft(sled)) rideOver(ride, thing);
      return false;
  }
}

function rideOver(ride: Ride, { kind }: Thing): void {
  const { state, sled, emit } = ride;
  if (kind === 'pad') {
    boost(ride, BOOST_TICKS.pad);
    emit({ type: 'pad' });
  } else if (kind === 'ramp' || kind === 'lip' || kind === 'bigRamp') {
    // Also out of a hop, since players press jump as they reach a ramp.
    leaveRail(ride, false);
    takeOff(sled, LAUNCHES[kind]);
    state.tally.ramps++;
    emit({ type: 'ramp' });
  } else if (sled.flight === 'none') {
    takeOff(sled, 'jump');
    emit({ type: 'jump' });
  }
}
