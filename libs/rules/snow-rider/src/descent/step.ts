import { item } from '@arcade/sim';
import { routeX } from '../route';
import { fly, glide, takeOff } from '../sled';
import {
  GRIP_ON_ICE,
  HALF_WIDTH,
  JUMP_BUFFER_TICKS,
  KEPT_BEHIND,
  LAID_AHEAD,
  STEER_SPEED,
  TICK,
  TICKS_PER_SECOND,
} from '../tuning';
import { meetThings } from './encounters';
import { featureAt, gradeAt, strengthAt } from './features';
import { followRail, leaveRail } from './grinding';
import { isAloft, wipeOut, type Ride } from './ride';
import { askForTrick, judgeLanding, tickTrick } from './tricks';
import { AVALANCHE, CRASH_TICKS, DECK_HALF_WIDTH, PACE, PUSH, SPEED_RESPONSE } from './tuning';

/** In the air it asks for a flip. False while the sled is down. */
export function pressJump(ride: Ride): boolean {
  const { sled, descent, emit } = ride;
  if (descent.downTicks > 0) return false;
  if (sled.flight === 'none') {
    leaveRail(ride, true);
    takeOff(sled, 'jump');
    emit({ type: 'jump' });
  } else if (!isAloft(sled) || !askForTrick(ride, 'flip')) sled.jumpBuffer = JUMP_BUFFER_TICKS;
  return true;
}

export function tickDescent(ride: Ride): void {
  const { state, sled, descent, layout, emit } = ride;
  const { x, z } = sled;
  if (descent.downTicks > 0) getUp(ride);
  else {
    move(ride);
    meetThings(ride, x, z);
    if (descent.downTicks === 0) keepToTheBridge(ride);
  }
  followAvalanche(ride);
  bringThingsNear(ride);
  if (sled.z < layout.length) return;
  const ticks = state.ticks - (sled.z - layout.length) / (sled.z - z);
  descent.time = Math.round((ticks * 1000) / TICKS_PER_SECOND);
  emit({ type: 'finish' });
}

export function bringThingsNear({ state: { course }, sled, descent, layout }: Ride): void {
  const { things } = course;
  while ((layout.things[descent.laid]?.z ?? Infinity) < sled.z + LAID_AHEAD)
    things.push({ ...item(layout.things, descent.laid++) });
  while (things.length > 0 && item(things, 0).z < sled.z - KEPT_BEHIND) things.shift();
}

function getUp({ sled, descent, layout }: Ride): void {
  // It lies still for the first half, then slides back to the route.
  if (descent.downTicks <= CRASH_TICKS.down / 2)
    sled.x += (routeX(layout.route, sled.z) - sled.x) / descent.downTicks;
  if (--descent.downTicks === 0) descent.speed = layout.mountain.cruise * PACE.restart;
}

function move(ride: Ride): void {
  const { sled, descent, layout, emit } = ride;
  const { features, mountain } = layout;
  const isHeld = isAloft(sled) || descent.grind !== null;
  const wanted = mountain.cruise * paceOf(ride);
  descent.speed +=
    (wanted - descent.speed) * (isAloft(sled) ? 1 : SPEED_RESPONSE[wanted > descent.speed ? 'up' : 'down']);
  const grip = isHeld ? 1 : sled.isOnIce ? GRIP_ON_ICE : mountain.grip;
  if (!isHeld) sled.x += pushAt(layout, sled.z) * TICK;
  glide(sled, descent.speed, grip, isHeld ? 0 : sled.steering);
  sled.isOnIce = featureAt(features, 'cave', sled.z) !== undefined;
  // They wait through a flight, so that a trick never wastes them.
  if (!isAloft(sled))
    for (const timer of ['boostTicks', 'magnetTicks', 'rocketTicks', 'safeTicks'] as const)
      if (descent[timer] > 0) descent[timer]--;
  tickTrick(ride);
  if (fly(sled)) {
    emit({ type: 'land' });
    judgeLanding(ride);
    if (sled.jumpBuffer > 0) pressJump(ride);
  }
  if (sled.jumpBuffer > 0) sled.jumpBuffer--;
  if (descent.downTicks === 0) followRail(ride);
}

/** Sideways, in metres a second: outwards in a turn, and with the wind. */
export function pushAt({ features }: Ride['layout'], z: number): number {
  return strengthAt(features, 'wind', z) * PUSH.wind - strengthAt(features, 'turn', z) * PUSH.turn;
}

function paceOf({ sled, descent, layout: { features } }: Ride): number {
  if (isAloft(sled)) return PACE.design;
  const height = Math.max(0, Math.min(1, (-strengthAt(features, 'turn', sled.z) * sled.x * 2) / HALF_WIDTH));
  return (
    1 +
    (descent.rocketTicks > 0 ? PACE.rocket : descent.boostTicks > 0 ? PACE.boost : 0) +
    (descent.grind ? PACE.grind : 0) +
    height * PACE.highLine +
    gradeAt(features, sled.z) * PACE.grade -
    (Math.abs(sled.sideSpeed) / STEER_SPEED) * PACE.scrub
  );
}

function keepToTheBridge(ride: Ride): void {
  const { sled, descent, layout } = ride;
  const bridge = featureAt(layout.features, 'bridge', sled.z);
  if (!bridge || sled.flight !== 'none' || Math.abs(sled.x - bridge.amount) <= DECK_HALF_WIDTH) return;
  // A rider who has just been put back, or rides a rocket, is held by the ropes.
  if (descent.safeTicks === 0 && descent.rocketTicks === 0) wipeOut(ride, 'fall');
  else sled.x = bridge.amount + Math.sign(sled.x - bridge.amount) * DECK_HALF_WIDTH;
}

function followAvalanche(ride: Ride): void {
  const { sled, descent, layout, emit } = ride;
  const front = descent.avalancheZ;
  if (!featureAt(layout.features, 'avalanche', sled.z)) {
    descent.avalancheZ = null;
    if (front !== null) emit({ type: 'outrun' });
  } else if (front === null) {
    descent.avalancheZ = sled.z - AVALANCHE.lead;
    emit({ type: 'avalanche' });
  } else if (front >= sled.z) {
    descent.avalancheZ = sled.z - AVALANCHE.mostBehind;
    wipeOut(ride, 'buried');
  } else {
    // It spares a rider who is down, so that one crash is a scare and two in a row are a burial.
    const pace = descent.downTicks > 0 ? 0.3 : AVALANCHE.pace;
    descent.avalancheZ = Math.max(
      front + layout.mountain.cruise * pace * TICK,
      sled.z - AVALANCHE.mostBehind,
    );
  }
}
