import { featureAt } from './features';
import { boost, type Ride } from './ride';
import { BOOST_TICKS, RAIL } from './tuning';

/** A sled that meets a rail is held on it, until the rail ends or the player leans off it. */
export function followRail(ride: Ride): void {
  const { sled, descent, layout, emit } = ride;
  const rail = featureAt(layout.features, 'rail', sled.z);
  const { grind } = descent;
  if (grind) {
    grind.ticks++;
    grind.leaning = sled.steering === 0 ? 0 : grind.leaning + 1;
    if (!rail || grind.leaning > RAIL.ticksToLeave) return leaveRail(ride, false);
    sled.x += (rail.amount - sled.x) * 0.3;
    sled.y = RAIL.height;
  } else if (rail && sled.flight === 'none' && Math.abs(sled.x - rail.amount) < RAIL.reach) {
    const isLeaving = sled.steering !== 0 && sled.steering * (sled.x - rail.amount) >= -0.05;
    if (isLeaving) return;
    descent.grind = { ticks: 0, leaning: 0 };
    sled.sideSpeed = 0;
    emit({ type: 'grind' });
  }
}

/** A jump off the last metres of a rail earns more, and a boost. */
export function leaveRail(ride: Ride, isJump: boolean): void {
  const { sled, descent, layout, emit } = ride;
  if (!descent.grind) return;
  const rail = featureAt(layout.features, 'rail', sled.z);
  const isDismount = isJump && rail !== undefined && rail.to - sled.z < RAIL.dismountSeconds * descent.speed;
  const points = descent.grind.ticks * RAIL.pointsPerTick + (isDismount ? RAIL.dismountPoints : 0);
  descent.trickPoints += points;
  descent.grind = null;
  if (!isJump) sled.y = 0;
  if (isDismount) boost(ride, BOOST_TICKS.dismount);
  emit({ type: 'stunt', points, tricks: [] });
}
