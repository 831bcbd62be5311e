import { item, pick, type Random } from '@arcade/sim';

/** Half a maze as crossings and corridors, row after row. `content/plans.ts` gives the notation. */
export type Plan = string[];

export const PLAN_WIDTH = 11;
export const PLAN_HEIGHT = 19;

export const rowOf = (spot: number): number => Math.floor(spot / PLAN_WIDTH);
export const columnOf = (spot: number): number => spot % PLAN_WIDTH;

const SPOTS = Array.from({ length: PLAN_WIDTH * PLAN_HEIGHT }, (_, spot) => spot);
export const CROSSINGS = SPOTS.filter((spot) => rowOf(spot) % 2 === 0 && columnOf(spot) % 2 === 1);

/** The ghosts' house and the corridor around it, which no plan may change. */
function isAtHouse(spot: number): boolean {
  return columnOf(spot) >= 7 && rowOf(spot) >= 8 && rowOf(spot) <= 12;
}

const HERO_START = 14 * PLAN_WIDTH + 10;

/** The corridors that may be opened or closed. */
export const FREE_CORRIDORS = SPOTS.filter(
  (spot) =>
    rowOf(spot) % 2 === columnOf(spot) % 2 && columnOf(spot) > 0 && !isAtHouse(spot) && spot !== HERO_START,
);

export function readPlan(drawing: string): Plan {
  return drawing
    .split('\n')
    .slice(1)
    .flatMap((row) => row.padEnd(PLAN_WIDTH).split(''));
}

export function besides(spot: number): number[] {
  const column = columnOf(spot);
  return [
    spot - PLAN_WIDTH,
    spot + PLAN_WIDTH,
    column > 0 ? spot - 1 : -1,
    column < PLAN_WIDTH - 1 ? spot + 1 : -1,
  ].filter((other) => other >= 0 && other < SPOTS.length);
}

const BESIDES = SPOTS.map(besides);

/** The spots that can be reached from one, through those that pass the test. */
export function flood(from: number, passes: (spot: number) => boolean): Set<number> {
  const reached = new Set([from]);
  for (const spot of reached) for (const other of item(BESIDES, spot)) if (passes(other)) reached.add(other);
  return reached;
}

/** The hero can reach every crossing, and leave it another way than it came. */
function isSound(plan: Plan): boolean {
  const isOpen = (spot: number): boolean => !' =:'.includes(item(plan, spot));
  const crossings = CROSSINGS.filter(isOpen);
  if (crossings.some((spot) => item(BESIDES, spot).filter(isOpen).length < 2)) return false;
  const reached = flood(HERO_START, isOpen);
  return crossings.every((spot) => reached.has(spot));
}

function corridorAt(spot: number): string {
  return rowOf(spot) % 2 === 0 ? '-' : '|';
}

/** Makes the change only if the plan stays sound, and whatever else is asked. */
export function tryChange(plan: Plan, spot: number, to: string, isAcceptable = (): boolean => true): boolean {
  const before = item(plan, spot);
  plan[spot] = to;
  if (isAcceptable() && isSound(plan)) return true;
  plan[spot] = before;
  return false;
}

/** Opens one corridor and closes one or two, so that no two games are quite alike. */
export function vary(plan: Plan, random: Random): void {
  const joinsCrossings = (spot: number): boolean =>
    besides(spot).every((other) => !CROSSINGS.includes(other) || plan[other] !== ' ');
  const closed = FREE_CORRIDORS.filter((spot) => plan[spot] === ' ' && joinsCrossings(spot));
  const open = FREE_CORRIDORS.filter((spot) => plan[spot] === corridorAt(spot));
  const opening = pick(random, closed);
  tryChange(plan, opening, corridorAt(opening));
  for (let tries = 0; tries < 4; tries++) tryChange(plan, pick(random, open), ' ');
}
