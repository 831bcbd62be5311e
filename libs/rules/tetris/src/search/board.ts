import { COLUMNS } from '../tuning';
import { stackHeight, type Well } from '../well';

/** A well for a search: floor first, bit `x` of a row for column `x`, and no rows above the stack. */
export type Board = number[];

export const FULL_ROW = (1 << COLUMNS) - 1;

export function maskOf(row: string): number {
  let mask = 0;
  for (let x = 0; x < COLUMNS; x++) if (row[x] !== '.') mask |= 1 << x;
  return mask;
}

export function boardOf(well: Well): Board {
  return well.slice(0, stackHeight(well)).map(maskOf);
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Writes the height of each column into `heights`. */
export function measureColumns(board: Board, heights: Int32Array): void {
  heights.fill(0);
  for (let y = board.length - 1, seen = 0; y >= 0 && seen !== FULL_ROW; y--) {
    const row = board[y] ?? 0;
    for (let tops = row & ~seen; tops !== 0; tops &= tops - 1) heights[31 - Math.clz32(tops & -tops)] = y + 1;
    seen |= row;
  }
}

/** Empty cells that have a block somewhere above them. */
export function countHoles(board: Board): number {
  let [holes, cover] = [0, 0];
  for (const row of board.toReversed()) {
    holes += countBits(cover & ~row);
    cover |= row;
  }
  return holes;
}

/** Fills some cells, then takes out the full rows. */
export function withCells(
  board: Board,
  cells: readonly { x: number; y: number }[],
  at: { x: number; y: number },
): { board: Board; lines: number } {
  const rows = board.slice();
  let lines = 0;
  for (const cell of cells) {
    const y = at.y + cell.y;
    while (rows.length <= y) rows.push(0);
    if ((rows[y] = (rows[y] ?? 0) | (1 << (at.x + cell.x))) === FULL_ROW) lines++;
  }
  return { board: lines > 0 ? rows.filter((row) => row !== FULL_ROW) : rows, lines };
}
