import { item, listOf, textLike } from '@arcade/sim';
import { bottomRow, shapeOf, type Piece } from './piece';
import { COLUMNS, ROWS } from './tuning';

/** One string a row, floor first. A cell is `.`, garbage, or the letter of the piece that filled it. */
export type Well = string[];

export const GARBAGE = 'G';
export const EMPTY_ROW = '.'.repeat(COLUMNS);

export const wellSchema = listOf(textLike(/^[.IOTSZJLG]{10}$/), ROWS);

export function emptyWell(): Well {
  return Array<string>(ROWS).fill(EMPTY_ROW);
}

/** A well, or the quicker form that a search uses: one bit for each cell, and no rows above the stack. */
export type Grid = readonly string[] | readonly number[];

/** Walls, floor and ceiling count as filled. */
export function isFilled(grid: Grid, x: number, y: number): boolean {
  if (x < 0 || x >= COLUMNS || y < 0 || y >= ROWS) return true;
  const row = grid[y] ?? 0;
  return typeof row === 'number' ? ((row >> x) & 1) === 1 : row[x] !== '.';
}

/** Whether the piece could not have dropped straight to where it is. */
export function isUnderCover(well: Well, piece: Piece): boolean {
  for (let up = stackHeight(well) - bottomRow(piece); up > 0; up--)
    if (!fits(well, piece, 0, up)) return true;
  return false;
}

export function fits(well: Grid, piece: Piece, dx = 0, dy = 0): boolean {
  return shapeOf(piece).every(({ x, y }) => !isFilled(well, piece.x + x + dx, piece.y + y + dy));
}

export function dropDistance(well: Well, piece: Piece): number {
  // Nothing is in the way above the stack.
  let distance = Math.max(0, bottomRow(piece) - stackHeight(well));
  while (fits(well, piece, 0, -distance - 1)) distance++;
  return distance;
}

export function place(well: Well, piece: Piece): void {
  for (const { x, y } of shapeOf(piece)) {
    const row = item(well, piece.y + y);
    well[piece.y + y] = row.slice(0, piece.x + x) + piece.kind + row.slice(piece.x + x + 1);
  }
}

export interface ClearedRow {
  y: number;
  cells: string;
}

/** Removes the full rows, and gives them as they were, lowest first. */
export function clearFullRows(well: Well): ClearedRow[] {
  const cleared: ClearedRow[] = [];
  well.forEach((cells, y) => {
    if (!cells.includes('.')) cleared.push({ y, cells });
  });
  cleared.forEach(({ y }, below) => {
    well.splice(y - below, 1);
    well.push(EMPTY_ROW);
  });
  return cleared;
}

export function stackHeight(well: Well): number {
  return well.findLastIndex((row) => row !== EMPTY_ROW) + 1;
}
