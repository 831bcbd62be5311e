import { playWith, Run } from '@arcade/sim';
import { rules, type SnowRules } from '../rules';
import { createRider, RIDERS } from './bot';

/** A bot's ride down a course, or down the wild slope of a seed if `course` is 0. */
export function rideOf(rider: keyof typeof RIDERS, course: number, seed = 0): Run<SnowRules> {
  const setup = course === 0 ? { mode: 'wild' as const } : { mode: 'courses' as const, course };
  return playWith(Run.start(rules, seed, setup), createRider(RIDERS[rider]), Infinity);
}
