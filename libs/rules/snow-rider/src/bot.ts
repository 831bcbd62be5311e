import { randomBelow, seededRandom, type Bot } from '@arcade/sim';
import { createRider, RIDERS } from './descent/bot';
import { routeX } from './route';
import type { Command, SnowRules } from './rules';
import type { State } from './state';
import { mustJump, steerTowards } from './steering';
import { isHazard, SHAPES } from './things';
import { GRIP_ON_ICE, NEAR_MISS_GAP, SLED_RADIUS, speedAt } from './tuning';

export type Aim = 'survive' | 'points';

/** It decides every 4 to 8 ticks: ten times a second, unevenly, as a person might. */
const DECISION_TICKS = { least: 4, spread: 5 };
const LOOK_SECONDS = 0.16;

/** Follows the route with a person's limits. Aiming for points, it also shaves hazards and takes ramps. */
export function createBot(aim: Aim = 'survive', seed = 1): Bot<SnowRules> {
  const random = seededRandom(seed);
  const queue: Command[] = [];
  let wait = 0;
  const onACourse = createRider(aim === 'points' ? RIDERS.gold : RIDERS.steady, seed);
  return (state) => {
    if (state.descent) return onACourse(state);
    if (--wait <= 0 && queue.length === 0) {
      wait = DECISION_TICKS.least + randomBelow(random, DECISION_TICKS.spread);
      queue.push(...decide(state, aim));
    }
    return queue.shift();
  };
}

function decide(state: State, aim: Aim): Command[] {
  const { sled, course } = state;
  const speed = speedAt(sled.z);
  const inertia = sled.isOnIce ? 1 / GRIP_ON_ICE : 1;
  const target =
    (aim === 'points' ? prize(state) : undefined) ??
    routeX(course.route, sled.z + speed * LOOK_SECONDS * inertia);
  const commands = steerTowards(sled, target, inertia);
  if (mustJump(course.route, sled.z, speed) && sled.flight === 'none') commands.push('jump');
  return commands;
}

/** Where to be for the next ramp, or to brush past the next hazard that borders the route. */
function prize({ sled, course: { things, route } }: State): number | undefined {
  const speed = speedAt(sled.z);
  if (sled.flight === 'ramp' && sled.flightTicks < 50) return sled.x;
  for (const thing of things) {
    const seconds = (thing.z - sled.z) / speed;
    if (seconds > 0.8) break;
    if (seconds < 0) continue;
    if (thing.kind === 'ramp') return thing.x;
    const safe = routeX(route, thing.z);
    const shave =
      thing.x + Math.sign(safe - thing.x) * (SHAPES[thing.kind].radius + SLED_RADIUS + NEAR_MISS_GAP * 0.85);
    const isOnAStraight = safe === routeX(route, sled.z + speed * LOOK_SECONDS);
    const isTowardsIt = (shave - safe) * (thing.x - safe) > 0;
    if (isHazard(thing) && isOnAStraight && isTowardsIt && Math.abs(shave - safe) < 1.5 && !sled.isOnIce)
      return shave;
  }
  return undefined;
}
