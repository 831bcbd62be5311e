import { item, type Emit } from '@arcade/sim';
import { takeOff } from './sled';
import type { RideEvent, State } from './state';
import { isHazard, SHAPES, xOf, type Thing } from './things';
import { GIFT_POINTS, MAX_MULTIPLIER, MULTIPLIER_TICKS, NEAR_MISS_GAP, SLED_RADIUS } from './tuning';

export const REACH = SHAPES.ice.radius + 1;
/** How far above or below the sled a gift can be taken. */
export const GIFT_REACH = 1.1;

/** Meets whatever lies along the sled's last move, which began at `fromX`, `fromZ`. */
export function meetThings(state: State, fromX: number, fromZ: number, emit: Emit<RideEvent>): void {
  const {
    sled,
    course: { things },
  } = state;
  sled.isOnIce = false;
  for (let index = 0; index < things.length && !state.crashed; index++) {
    const thing = item(things, index);
    if (thing.z > sled.z + REACH) break;
    if (thing.z < fromZ - REACH) continue;
    const gap = gapAlongMove(state, thing, fromX, fromZ);
    const isPassing = fromZ < thing.z && thing.z <= sled.z;
    if (isHazard(thing)) meetHazard(state, thing, gap, isPassing, emit);
    else if (thing.kind === 'ice') sled.isOnIce ||= gap < 0 && sled.flight === 'none';
    else if (thing.kind === 'ramp') {
      if (gap < 0 && isPassing && sled.flight === 'none') launch(state, emit);
    } else if (gap < 0 && Math.abs(sled.y - thing.y) < GIFT_REACH) {
      things.splice(index--, 1);
      collect(state, thing, emit);
    } else if (isPassing && thing.y === 0) state.tally.streak = 0;
  }
}

/** The least room there was between the sled and a thing. Below zero they touched. */
export function gapAlongMove({ sled }: State, thing: Thing, fromX: number, fromZ: number): number {
  const moveX = sled.x - fromX;
  const moveZ = sled.z - fromZ;
  const x = ('spans' in SHAPES[thing.kind] ? sled.x : xOf(thing, sled.z)) - fromX;
  const z = thing.z - fromZ;
  const share = Math.max(0, Math.min(1, (x * moveX + z * moveZ) / (moveX * moveX + moveZ * moveZ)));
  const offX = x - moveX * share;
  const offZ = z - moveZ * share;
  return Math.sqrt(offX * offX + offZ * offZ) - SHAPES[thing.kind].radius - SLED_RADIUS;
}

function meetHazard(
  state: State,
  thing: Thing,
  gap: number,
  isPassing: boolean,
  emit: Emit<RideEvent>,
): void {
  const { sled, tally } = state;
  const isAbove = sled.y >= SHAPES[thing.kind].height;
  if (gap < 0 && !isAbove) {
    state.crashed = true;
    emit({ type: 'crash', thing });
  } else if (isPassing && gap < 0) tally.hurdles++;
  else if (isPassing && gap < NEAR_MISS_GAP && !isAbove) {
    tally.nearMisses++;
    raiseMultiplier(state);
    emit({ type: 'nearMiss', thing });
  }
}

function launch(state: State, emit: Emit<RideEvent>): void {
  takeOff(state.sled, 'ramp');
  state.tally.ramps++;
  raiseMultiplier(state);
  emit({ type: 'ramp' });
}

export function collect(state: State, thing: Thing, emit: Emit<RideEvent>): void {
  const { tally } = state;
  const points = GIFT_POINTS * state.multiplier;
  state.bonus += points;
  tally.gifts++;
  tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
  emit({ type: 'gift', thing, points });
}

function raiseMultiplier(state: State): void {
  if (state.mode !== 'expedition') return;
  state.multiplier = Math.min(MAX_MULTIPLIER, state.multiplier + 1);
  state.multiplierTicks = MULTIPLIER_TICKS;
  state.tally.bestMultiplier = Math.max(state.tally.bestMultiplier, state.multiplier);
}
