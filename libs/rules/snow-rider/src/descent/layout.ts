import { item, seededRandom } from '@arcade/sim';
import { COURSES, MOUNTAINS, type Mountain, type Plan } from '../content/courses';
import { opening } from '../patterns';
import type { Waypoint } from '../route';
import type { Thing } from '../things';
import type { Feature } from './features';
import { PARTS, type Part, type PlannedPart } from './parts';
import { Section } from './section';
import { PACE } from './tuning';
import { wildPlan } from './wild-plan';

/** At the speed that it is laid out for. A cautious ride takes a little longer. */
const SHORTEST_SECONDS = 69;
const LAYOUTS_KEPT = 4;

/** A whole course. It is worked out from the course's number or the seed, and so is no part of a run's state. */
export interface Layout {
  plan: Plan;
  mountain: Mountain;
  /** Where the finish line is. */
  length: number;
  route: Waypoint[];
  boldLine: Waypoint[];
  /** Nearest first. */
  things: Thing[];
  features: Feature[];
  /** Where each part starts. */
  parts: { part: Part; z: number }[];
}

const kept = new Map<string, Layout>();

/** Courses count from 1. Course 0 is the wild slope of the seed. */
export function layoutOf(course: number, seed: number): Layout {
  const key = course === 0 ? `seed ${seed}` : String(course);
  let layout = kept.get(key);
  if (layout) return layout;
  if (kept.size === LAYOUTS_KEPT) kept.clear();
  const plan = course === 0 ? wildPlan(seededRandom(seed, 1)) : item(COURSES, course - 1);
  for (
    let fillers = 0;
    !layout || layout.length < SHORTEST_SECONDS * PACE.design * layout.mountain.cruise;
    fillers++
  )
    layout = lay(plan, withFillers(plan, fillers), course === 0 ? seed : course);
  kept.set(key, layout);
  return layout;
}

/** Spreads `count` fillers evenly among the parts. The first course is a lesson, so there they all come last. */
function withFillers(plan: Plan, count: number): PlannedPart[] {
  const { parts, filler } = plan;
  const dueBy = (index: number): number =>
    plan === COURSES[0] && index < parts.length ? 0 : Math.floor((count * index) / parts.length);
  return parts.flatMap((part, index) => [
    part,
    ...Array.from({ length: dueBy(index + 1) - dueBy(index) }, (_, extra) =>
      item(filler, (dueBy(index) + extra) % filler.length),
    ),
  ]);
}

function lay(plan: Plan, parts: readonly PlannedPart[], seed: number): Layout {
  const mountain = item(MOUNTAINS, plan.mountain);
  const random = seededRandom(seed);
  const start = { x: 0, z: 0, jump: false };
  const layout: Layout = {
    plan,
    mountain,
    length: 0,
    route: [start],
    boldLine: [start],
    things: [],
    features: [],
    parts: [],
  };
  const conditions = { difficulty: plan.difficulty, speed: mountain.cruise * PACE.design, zone: plan.zone };
  const add = (build: (section: Section) => void, hasSecret = false): void => {
    const section = new Section(random, item(layout.route, layout.route.length - 1), conditions);
    if (mountain.grip < 0.8) section.loosen(1.25);
    build(section);
    section.close();
    if (hasSecret && section.hidingPlace) section.things.push({ kind: 'secret', ...section.hidingPlace });
    layout.route.push(...section.route.slice(1));
    layout.boldLine.push(...section.boldLine.slice(1));
    layout.things.push(...section.things.sort((a, b) => a.z - b.z));
    layout.features.push(...section.features);
    layout.length = section.end.z;
  };
  add(opening);
  for (const planned of parts) {
    const part = planned.replace('*', '') as Part;
    layout.parts.push({ part, z: layout.length });
    add(PARTS[part], part !== planned);
  }
  add((section) => section.straight(0.8));
  return layout;
}
