import { integer, item, listUpTo, randomSchema, seededRandom, shuffled } from '@arcade/sim';
import * as v from 'valibot';
import { opening, PATTERNS, type Pattern } from './patterns';
import { waypointSchema } from './route';
import { Stretch } from './stretch';
import { thingSchema } from './things';
import { KEPT_BEHIND, LAID_AHEAD } from './tuning';

export const modeSchema = v.picklist(['classic', 'expedition', 'courses', 'wild', 'race']);
export type Mode = v.InferOutput<typeof modeSchema>;
export type EndlessMode = keyof typeof PATTERNS;

export function isEndless(mode: Mode): mode is EndlessMode {
  return mode in PATTERNS;
}

/** The part of the slope around the sled. It depends on the seed alone, never on how it is ridden. */
export const courseSchema = v.object({
  random: randomSchema,
  route: listUpTo(waypointSchema, 1000, 1),
  /** Nearest first. */
  things: listUpTo(thingSchema, 5000),
  /** Patterns still to come, by index: each comes once before any comes again. */
  deck: listUpTo(integer(), 100),
});

export type Course = v.InferOutput<typeof courseSchema>;

export function createCourse(seed: number, mode: EndlessMode): Course {
  const course: Course = {
    random: seededRandom(seed),
    route: [{ x: 0, z: 0, jump: false }],
    things: [],
    deck: [],
  };
  lay(course, opening);
  followSled(course, mode, 0);
  return course;
}

/** For a descent, whose things come from its layout. */
export function emptyCourse(): Course {
  return { random: seededRandom(0), route: [{ x: 0, z: 1e6, jump: false }], things: [], deck: [] };
}

export function followSled(course: Course, mode: EndlessMode, z: number): void {
  const { route, things, deck, random } = course;
  while (item(route, route.length - 1).z < z + LAID_AHEAD) {
    if (deck.length === 0) deck.push(...shuffled(random, [...PATTERNS[mode].keys()]));
    lay(course, item(PATTERNS[mode], deck.pop() ?? 0));
  }
  while (item(route, 1).z < z - KEPT_BEHIND) route.shift();
  while (things.length > 0 && item(things, 0).z < z - KEPT_BEHIND) things.shift();
}

function lay({ random, route, things }: Course, pattern: Pattern): void {
  const stretch = new Stretch(random, item(route, route.length - 1));
  pattern(stretch);
  stretch.close();
  route.push(...stretch.route.slice(1));
  things.push(...stretch.things.sort((a, b) => a.z - b.z));
}
