import { item, listOf, textLike } from '@arcade/sim';
import { PLAN_WIDTH, type Plan } from './plan';
import { SIZE } from './tuning';

/** One string a row, from the top. */
export type Maze = string[];

export const WALL = '#';
const EMPTY = ' ';
export const DOT = '.';
export const CHERRY = 'C';
export const STAR = 'L';
/** For ghosts alone, as is their house. */
export const TUNNEL = 'T';
export const HOUSE = 'H';

export const mazeSchema = listOf(textLike(/^[# .CLTH]{30}$/), SIZE);

export const HERO_START = { x: 14.5, y: 22 };
export const HOUSE_DOOR = { left: 14, right: 15, y: 14 };
export const HOUSE_ROW = 16;

const CELLS: Readonly<Record<string, string>> = { ' ': WALL, C: CHERRY, L: STAR, '=': TUNNEL, ':': TUNNEL };

export function buildMaze(plan: Plan): Maze {
  const cell = (x: number, y: number): string => {
    if (y === 0 || y === SIZE - 1) return WALL;
    if ((x >= 12 && Math.abs(y - HOUSE_ROW) <= 1) || (x === HOUSE_DOOR.left && y === HOUSE_DOOR.y))
      return HOUSE;
    if (x === Math.floor(HERO_START.x) && y === HERO_START.y) return EMPTY;
    // Crossings are on every third cell from 1, and each corridor covers the two between.
    const spotOf = (at: number): number => Math.floor((at + 2) / 3) * 2 - (at % 3 === 1 ? 1 : 0);
    return CELLS[item(plan, (spotOf(y) - 1) * PLAN_WIDTH + spotOf(x))] ?? DOT;
  };
  return Array.from({ length: SIZE }, (_, y) => {
    const left = Array.from({ length: SIZE / 2 }, (_, x) => cell(x, y));
    return left.join('') + left.reverse().join('');
  });
}

/** Columns wrap, as the side exits do. */
export function cellAt(maze: Maze, x: number, y: number): string {
  return maze[y]?.[(x + SIZE) % SIZE] ?? WALL;
}

export function clearCell(maze: Maze, x: number, y: number): void {
  const row = item(maze, y);
  maze[y] = row.slice(0, x) + EMPTY + row.slice(x + 1);
}

export function isOpenToHero(cell: string): boolean {
  return cell !== WALL && cell !== TUNNEL && cell !== HOUSE;
}

/** Once out, a ghost does not go home. */
export function isOpenToGhost(cell: string): boolean {
  return cell !== WALL && cell !== HOUSE;
}
