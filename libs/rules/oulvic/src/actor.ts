import { integer, item } from '@arcade/sim';
import * as v from 'valibot';
import { cellAt, type Maze } from './maze';
import { CELL, SIZE } from './tuning';

/** A direction is an index into these. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const STEPS_X = [0, 1, 0, -1];
const STEPS_Y = [-1, 0, 1, 0];

export const stepX = (direction: number): number => item(STEPS_X, direction);
export const stepY = (direction: number): number => item(STEPS_Y, direction);
export const opposite = (direction: number): number => (direction + 2) % 4;

const WIDTH = SIZE * CELL;

/** The middle of a cell is at a whole multiple of `CELL`. */
export const actorFields = { x: integer(0, WIDTH - 1), y: integer(0, WIDTH - 1), direction: integer(0, 3) };
export type Actor = v.InferOutput<v.ObjectSchema<typeof actorFields, undefined>>;

export const columnOf = ({ x }: Actor): number => Math.round(x / CELL) % SIZE;
export const rowOf = ({ y }: Actor): number => Math.round(y / CELL);

/** The cell beside the one that the actor is nearest to. */
export function cellBeside(maze: Maze, actor: Actor, direction: number): string {
  return cellAt(maze, columnOf(actor) + stepX(direction), rowOf(actor) + stepY(direction));
}

/** How far the actor has come since the middle of a cell; 0 when it is on one. */
export function pastMiddle({ x, y, direction }: Actor): number {
  const offset = (x + y) % CELL;
  return direction === RIGHT || direction === DOWN ? offset : (CELL - offset) % CELL;
}

export function step(actor: Actor, distance: number): void {
  actor.x = (actor.x + stepX(actor.direction) * distance + WIDTH) % WIDTH;
  actor.y += stepY(actor.direction) * distance;
}

/** Goes on as far as the middle of the next cell at most, and gives the distance left over. */
export function stepToMiddle(actor: Actor, distance: number): number {
  const travelled = Math.min(distance, CELL - pastMiddle(actor));
  step(actor, travelled);
  return distance - travelled;
}

/** Along the axes, and through a side exit if that is shorter. */
export function distanceBetween(a: Actor, b: Actor): number {
  const across = Math.abs(a.x - b.x);
  return Math.min(across, WIDTH - across) + Math.abs(a.y - b.y);
}
