import { integer, listUpTo } from '@arcade/sim';
import * as v from 'valibot';
import { COURSES } from '../content/courses';

export const MOST_CRASHES_KEPT = 100;

const trickSchema = v.picklist(['flip', 'left', 'right']);
/** A flip, or a spin to one side. */
export type Trick = v.InferOutput<typeof trickSchema>;

export type Mishap = 'hit' | 'landing' | 'fall' | 'buried';

export const courseNumberSchema = integer(1, COURSES.length);

/** What a ride against the clock has, and an endless one has not. */
export const descentSchema = v.object({
  /** 0 for a wild slope. */
  course: integer(0, COURSES.length),
  /** How many of the layout's things have come within reach. */
  laid: integer(),
  speed: v.number(),
  boostTicks: integer(),
  magnetTicks: integer(),
  rocketTicks: integer(),
  hasShield: v.boolean(),
  /** After a crash the sled is down, then for a while nothing can hit it. */
  downTicks: integer(),
  safeTicks: integer(),
  /** On a rail: the ticks spent there, and for how many of the last a side has been held. */
  grind: v.nullable(v.object({ ticks: integer(), leaning: integer() })),
  /** In this flight. The last is under way, unless `trickTicksLeft` is 0. */
  tricks: listUpTo(trickSchema, 20),
  trickTicksLeft: integer(),
  nextTrick: v.nullable(trickSchema),
  trickPoints: integer(),
  secrets: integer(),
  crashes: listUpTo(v.object({ x: v.number(), z: v.number() }), MOST_CRASHES_KEPT),
  /** Where the front of an avalanche is. */
  avalancheZ: v.nullable(v.number()),
  /** In milliseconds, once over the line. */
  time: v.nullable(integer()),
});

export type Descent = v.InferOutput<typeof descentSchema>;

export function createDescent(course: number): Descent {
  return {
    course,
    laid: 0,
    speed: 8,
    boostTicks: 0,
    magnetTicks: 0,
    rocketTicks: 0,
    hasShield: false,
    downTicks: 0,
    safeTicks: 0,
    grind: null,
    tricks: [],
    trickTicksLeft: 0,
    nextTrick: null,
    trickPoints: 0,
    secrets: 0,
    crashes: [],
    avalancheZ: null,
    time: null,
  };
}
