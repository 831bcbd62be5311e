import { integer, item, randomBelow, type Random } from '@arcade/sim';
import * as v from 'valibot';
import {
  actorFields,
  cellBeside,
  columnOf,
  distanceBetween,
  LEFT,
  opposite,
  pastMiddle,
  RIGHT,
  rowOf,
  stepToMiddle,
  stepX,
  stepY,
  UP,
  type Actor,
} from './actor';
import { cellAt, HOUSE, HOUSE_DOOR, HOUSE_ROW, isOpenToGhost, type Maze } from './maze';
import { CELL, SIZE, TICKS_BETWEEN_GHOSTS } from './tuning';

/** Red, magenta, cyan and orange, in that order. */
export const TEMPERS = ['direct', 'ambush', 'flank', 'shy'] as const;

export const ghostSchema = v.object({
  ...actorFields,
  temper: v.picklist(TEMPERS),
  /** Ticks before it leaves the house. */
  waits: integer(),
  /** Ghosts turn back only once, as a hunt begins. */
  mayTurnBack: v.boolean(),
  isShaving: v.boolean(),
});

export type Ghost = v.InferOutput<typeof ghostSchema>;

export interface Chase {
  maze: Maze;
  random: Random;
  hero: Actor;
  ghosts: Ghost[];
  huntTicks: number;
}

const AMBUSH_CELLS = 4;
const FLANK_CELLS = 2;
const SHY_DISTANCE = 7 * CELL;

export function createGhosts(): Ghost[] {
  const places = [
    [14.5, HOUSE_DOOR.y - 1],
    [14.5, HOUSE_ROW],
    [12.5, HOUSE_ROW],
    [16.5, HOUSE_ROW],
  ] as const;
  return TEMPERS.map((temper, index) => {
    const [x, y] = item(places, index);
    return {
      x: x * CELL,
      y: y * CELL,
      direction: index % 2 === 0 ? RIGHT : LEFT,
      temper,
      waits: index * TICKS_BETWEEN_GHOSTS,
      mayTurnBack: false,
      isShaving: false,
    };
  });
}

export function moveGhost(chase: Chase, ghost: Ghost, distance: number): void {
  for (let left = distance; left > 0; left = stepToMiddle(ghost, left)) {
    if (pastMiddle(ghost) === 0) ghost.direction = choose(chase, ghost);
  }
}

/** The cell that a hunting ghost makes for, along one axis. */
export function targetOf({ hero, ghosts }: Chase, ghost: Ghost, axis: 'x' | 'y'): number {
  const at = hero[axis] / CELL;
  const heading = axis === 'x' ? stepX(hero.direction) : stepY(hero.direction);
  switch (ghost.temper) {
    case 'direct':
      return at;
    case 'ambush':
      return at + heading * AMBUSH_CELLS;
    case 'flank':
      // Across the hero from the direct ghost, so that the two close in from both sides.
      return 2 * (at + heading * FLANK_CELLS) - item(ghosts, 0)[axis] / CELL;
    case 'shy':
      return distanceBetween(hero, ghost) > SHY_DISTANCE ? at : axis === 'x' ? 0 : SIZE;
  }
}

function choose(chase: Chase, ghost: Ghost): number {
  const { maze } = chase;
  const x = columnOf(ghost);
  const y = rowOf(ghost);
  if (cellAt(maze, x, y) === HOUSE) return x < HOUSE_DOOR.left ? RIGHT : x > HOUSE_DOOR.right ? LEFT : UP;

  const back = opposite(ghost.direction);
  let best = back;
  let least = Infinity;
  let choices = 0;
  for (let direction = 0; direction < 4; direction++) {
    if ((direction === back && !ghost.mayTurnBack) || !isOpenToGhost(cellBeside(maze, ghost, direction)))
      continue;
    if (chase.huntTicks > 0) {
      const dx = targetOf(chase, ghost, 'x') - x - stepX(direction);
      const dy = targetOf(chase, ghost, 'y') - y - stepY(direction);
      if (dx * dx + dy * dy < least) best = direction;
      least = Math.min(least, dx * dx + dy * dy);
      // Wandering, each way found so far is as likely as another.
    } else if (++choices === 1 || randomBelow(chase.random, choices) === 0) best = direction;
  }
  ghost.mayTurnBack = false;
  return best;
}
