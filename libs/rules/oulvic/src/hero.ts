import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { actorFields, cellBeside, LEFT, opposite, pastMiddle, step, stepToMiddle } from './actor';
import { HERO_START, isOpenToHero, type Maze } from './maze';
import { CELL, LATE_TURN } from './tuning';

/** `wanted` is the last direction asked for. Until there is one, the hero waits. */
export const heroSchema = v.object({ ...actorFields, wanted: v.nullable(integer(0, 3)) });
export type Hero = v.InferOutput<typeof heroSchema>;

export function createHero(): Hero {
  return { x: HERO_START.x * CELL, y: HERO_START.y * CELL, direction: LEFT, wanted: null };
}

export function steerHero(maze: Maze, hero: Hero, wanted: number): void {
  hero.wanted = wanted;
  const past = pastMiddle(hero);
  if (past === 0 || wanted === hero.direction) return;
  if (wanted === opposite(hero.direction)) hero.direction = wanted;
  else if (past <= LATE_TURN && isOpenToHero(cellBeside(maze, hero, wanted))) {
    // As if the turn had been taken on time, so that being late neither costs nor gains ground.
    step(hero, -past);
    hero.direction = wanted;
    step(hero, past);
  }
}

export function moveHero(maze: Maze, hero: Hero, distance: number): void {
  if (hero.wanted === null) return;
  for (let left = distance; left > 0; left = stepToMiddle(hero, left)) {
    if (pastMiddle(hero) !== 0) continue;
    if (isOpenToHero(cellBeside(maze, hero, hero.wanted))) hero.direction = hero.wanted;
    else if (!isOpenToHero(cellBeside(maze, hero, hero.direction))) return;
  }
}
