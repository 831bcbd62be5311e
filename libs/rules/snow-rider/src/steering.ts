import type { Waypoint } from './route';
import type { Command } from './rules';
import type { Sled } from './sled';
import { JUMP, STEER_STOP_SECONDS, TICK } from './tuning';

const CLOSE_ENOUGH = 0.3;
const JUMP_LEAD_SECONDS = (JUMP.ticks * TICK) / 2 + 0.08;

/** The presses and releases with which a bot heads for `x`. `inertia` is 1 on plain snow. */
export function steerTowards(sled: Sled, x: number, inertia: number): Command[] {
  const error = x - sled.x - sled.sideSpeed * STEER_STOP_SECONDS * inertia;
  const steering = Math.abs(error) < CLOSE_ENOUGH ? 0 : Math.sign(error);
  const commands: Command[] = [];
  if (steering !== sled.steering && steering !== 0) commands.push(steering < 0 ? '+left' : '+right');
  if (sled.holdsLeft && steering >= 0) commands.push('-left');
  if (sled.holdsRight && steering <= 0) commands.push('-right');
  return commands;
}

export function mustJump(route: readonly Waypoint[], from: number, speed: number): boolean {
  return route.some(({ jump, z }) => jump && z > from && z < from + speed * JUMP_LEAD_SECONDS);
}
