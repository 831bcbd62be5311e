import { item, type Awards } from '@arcade/sim';
import type { Descent } from '../descent/descent';
import { COURSES, MOUNTAINS } from './courses';

export const MEDAL_KINDS = ['time', 'tricks', 'secrets'] as const;
export type MedalKind = (typeof MEDAL_KINDS)[number];

/** Grades 1 to 3. */
export const METALS = ['bronze', 'silver', 'gold'] as const;

/** For each course, bronze first: milliseconds, and trick points. `npx nx sweep snow-rider` prints it from the bots' rides. */
export const MEDAL_TABLE: readonly Record<'time' | 'tricks', readonly number[]>[] = [
  { time: [80000, 73000, 69500], tricks: [450, 1500, 2550] },
  { time: [85000, 73500, 71300], tricks: [1350, 2100, 2850] },
  { time: [77000, 72000, 70100], tricks: [200, 800, 1400] },
  { time: [82000, 70500, 68600], tricks: [400, 1000, 1650] },
  { time: [85000, 77000, 71700], tricks: [450, 2000, 3550] },
  { time: [78000, 71000, 68500], tricks: [450, 1250, 2100] },
  { time: [84000, 74000, 72200], tricks: [400, 1000, 1650] },
  { time: [85000, 78000, 75500], tricks: [450, 1250, 2100] },
  { time: [84000, 75000, 71900], tricks: [600, 1800, 3050] },
  { time: [79000, 73000, 69100], tricks: [400, 1850, 3300] },
  { time: [79000, 72500, 70300], tricks: [450, 1250, 2100] },
  { time: [83000, 75500, 73100], tricks: [300, 950, 1600] },
  { time: [81000, 70500, 65000], tricks: [650, 3250, 5900] },
  { time: [87000, 79500, 73400], tricks: [450, 1750, 3050] },
  { time: [83000, 74500, 67800], tricks: [650, 2400, 4200] },
  { time: [73000, 66500, 64200], tricks: [450, 1300, 2150] },
  { time: [78000, 72500, 69600], tricks: [300, 750, 1200] },
  { time: [81000, 73000, 70100], tricks: [400, 1500, 2600] },
];

export function goalsOf(course: number, kind: MedalKind): readonly number[] {
  return kind === 'secrets' ? [1, 2, 3] : item(MEDAL_TABLE, course - 1)[kind];
}

/** From 0 to 3. Nothing is won before the finish line. */
export function gradeOf({ course, time, trickPoints, secrets }: Descent, kind: MedalKind): number {
  if (time === null || course === 0) return 0;
  const isMet = (goal: number): boolean =>
    kind === 'time' ? time <= goal : (kind === 'tricks' ? trickPoints : secrets) >= goal;
  return goalsOf(course, kind).filter(isMet).length;
}

export function awardOf(course: number, kind: MedalKind): string {
  return `${course}:${kind}`;
}

export function medalsOf(descent: Descent): Awards {
  const grades = MEDAL_KINDS.map((kind) => [awardOf(descent.course, kind), gradeOf(descent, kind)] as const);
  return Object.fromEntries(grades.filter(([, grade]) => grade > 0));
}

export function countMedals(awards: Awards): number {
  return COURSES.flatMap((_, index) => MEDAL_KINDS.filter((kind) => awardOf(index + 1, kind) in awards))
    .length;
}

export function isOpen(awards: Awards, course: number): boolean {
  const plan = COURSES[course - 1];
  return plan !== undefined && countMedals(awards) >= item(MOUNTAINS, plan.mountain).price;
}
