import { item, type Bot } from '@arcade/sim';
import { columnOf, DIRECTIONS, opposite, rowOf, stepX, stepY, type Actor } from './actor';
import { cellAt, CHERRY, DOT, isOpenToHero, STAR, WALL, type Maze } from './maze';
import type { OulvicRules } from './rules';
import { ghostSpeed, heroSpeed, type State } from './state';
import { SIZE } from './tuning';

/** For points it goes for the cherries. To survive it leaves them, and eats only dots and stars. */
export type Aim = 'points' | 'survive';

/** In cells: how much sooner than any ghost the hero must get somewhere, and how far ahead it worries. */
const MARGIN = 1.6;
const HORIZON = 11;

interface Reach {
  x: number;
  y: number;
  steps: number;
  firstDirection: number;
}

/** Heads for the nearest food by a way that no ghost can cut, and else runs where it can get furthest. */
export function createBot(aim: Aim = 'points'): Bot<OulvicRules> {
  let lastCell = -1;
  let idle = 0;
  return (state) => {
    const cell = rowOf(state.hero) * SIZE + columnOf(state.hero);
    if (cell === lastCell && ++idle < 8) return undefined;
    lastCell = cell;
    idle = 0;
    return DIRECTIONS[choose(state, aim)];
  };
}

function choose(state: State, aim: Aim): number {
  const { maze, hero, ghosts } = state;
  const ghostSteps = new Float64Array(SIZE * SIZE).fill(Infinity);
  for (const ghost of ghosts) {
    // A ghost does not turn back.
    const passes = (cell: string, { steps, firstDirection }: Reach): boolean =>
      cell !== WALL && steps <= HORIZON * 2 && firstDirection !== opposite(ghost.direction);
    for (const { x, y, steps } of explore(maze, ghost, passes))
      ghostSteps[y * SIZE + x] = Math.min(steps, item(ghostSteps, y * SIZE + x));
  }
  const pace = ghostSpeed(state) / heroSpeed(state);
  const isSafe = ({ x, y, steps }: Reach): boolean =>
    steps > HORIZON || item(ghostSteps, y * SIZE + x) - steps * pace > MARGIN;
  const isAllowed = (cell: string): boolean => isOpenToHero(cell) && (aim === 'points' || cell !== CHERRY);

  const ways = DIRECTIONS.map((_, direction) =>
    explore(
      maze,
      hero,
      (cell, reach) => reach.firstDirection === direction && isAllowed(cell) && isSafe(reach),
    ),
  );
  const costs = ways.map((way, direction) => {
    const stepsTo = (food: string): number | undefined =>
      way.find(({ x, y, steps }) => steps > 0 && food.includes(cellAt(maze, x, y)))?.steps;
    const room = Math.min(HORIZON + 1, item(way, way.length - 1).steps);
    const hunger = stepsTo(CHERRY) ?? 100 + (stepsTo(DOT + STAR) ?? 100);
    // Turning back costs a little, or it would dither between two ways as good as each other.
    return hunger - room * 1000 + (direction === opposite(hero.direction) ? 6 : 0);
  });
  return costs.indexOf(Math.min(...costs));
}

/** Breadth first, so nearest first. */
function explore(maze: Maze, from: Actor, passes: (cell: string, reach: Reach) => boolean): Reach[] {
  const found = [{ x: columnOf(from), y: rowOf(from), steps: 0, firstDirection: -1 }];
  const seen = new Uint8Array(SIZE * SIZE);
  for (const { x, y } of found) seen[y * SIZE + x] = 1;
  for (const { x, y, steps, firstDirection } of found) {
    for (let direction = 0; direction < 4; direction++) {
      const next = {
        x: (x + stepX(direction) + SIZE) % SIZE,
        y: y + stepY(direction),
        steps: steps + 1,
        firstDirection: steps === 0 ? direction : firstDirection,
      };
      if (seen[next.y * SIZE + next.x] || !passes(cellAt(maze, next.x, next.y), next)) continue;
      seen[next.y * SIZE + next.x] = 1;
      found.push(next);
    }
  }
  return found;
}
