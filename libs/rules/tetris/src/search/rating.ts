import { attackFor } from '../garbage';
import { shapeOf, type Kind } from '../piece';
import { isDifficult, type Feat } from '../scoring';
import { COLUMNS } from '../tuning';
import { countBits, FULL_ROW, measureColumns, withCells, type Board } from './board';

/** What a player likes and dislikes. A hundred is about the worth of one row of attack to the best of them. */
export interface Taste {
  /** For each row of attack. */
  attack: number;
  /** For each line that is cleared by neither a tetris nor a spin. */
  plainLine: number;
  /** For a T that is put to any other use than a spin. */
  wastedT: number;
  backToBack: number;
  height: number;
  /** For the square of the rows above `SAFE_HEIGHT`, garbage that is waiting included. */
  danger: number;
  /** For each row of difference between neighbouring columns, and for its square. The lowest column is passed over. */
  bump: number;
  cliff: number;
  /** For each empty cell that is shut in, and each that a piece could still slide into. */
  hole: number;
  nook: number;
  /** For each block that lies over a hole. */
  cover: number;
  /** For each change from filled to empty along a row. */
  gap: number;
  /** For each row that lacks only the lowest column, up to `DEEPEST_SHAFT`. */
  shaft: number;
  /** For a place in which a T can spin, and for the square of the lines that it would clear. */
  slot: number;
  slotLines: number;
}

const SAFE_HEIGHT = 10;
const DEEPEST_SHAFT = 8;
/** A hole under more blocks than this is no worse for them. */
const DEEPEST_COVER = 5;
const T_DOWN = shapeOf({ kind: 'T', facing: 2 });

const heights = new Int32Array(COLUMNS);
const heightAt = (x: number): number => heights[x] ?? 99;

export function rateFeat(feat: Feat, kind: Kind, taste: Taste): number {
  const isSpin = feat.spin === 'full' && feat.lines > 0;
  return (
    attackFor(feat) * taste.attack +
    (isDifficult(feat) ? 0 : feat.lines * taste.plainLine) +
    (kind === 'T' && !isSpin ? taste.wastedT : 0)
  );
}

/** `columns` is how many of them, from the left, the player is building on. */
export function rateBoard(start: Board, waiting: number, taste: Taste, columns = COLUMNS): number {
  const over = Math.max(0, start.length + waiting - SAFE_HEIGHT);
  let rating = over * over * taste.danger;
  let board = start;
  measureColumns(board, heights);
  // A slot's overhang is no flaw, so the rest is rated as it will be after the spin.
  const slot = taste.slot > 0 ? findSlot(board) : undefined;
  if (slot) {
    const spun = withCells(board, T_DOWN, slot);
    rating += taste.slot + spun.lines * spun.lines * taste.slotLines;
    if (spun.lines > 0) measureColumns((board = spun.board), heights);
  }
  return rating + board.length * taste.height + rateSurface(board, taste, columns) + rateRows(board, taste);
}

/** Three cells across and one below the middle, with a block over one end and open sky over the other two. */
function findSlot(board: Board): { x: number; y: number } | undefined {
  for (let x = 0; x < COLUMNS - 2; x++) {
    const y = Math.min(heightAt(x), heightAt(x + 2)) - 1;
    if (y < 0 || heightAt(x + 1) > y) continue;
    const roof = ((board[y + 2] ?? 0) >> x) & 7;
    if (
      (roof === 1 || roof === 4) &&
      (((board[y + 1] ?? 0) >> x) & 7) === 0 &&
      (((board[y] ?? 0) >> x) & 7) === 5
    )
      return { x, y };
  }
  return undefined;
}

function rateSurface(board: Board, taste: Taste, columns: number): number {
  let shaft = columns < COLUMNS ? columns : 0;
  for (let x = 1; x < COLUMNS && columns === COLUMNS; x++) if (heightAt(x) <= heightAt(shaft)) shaft = x;
  let rating = 0;
  for (let x = 0, last = -1; x < columns; x++) {
    if (x === shaft) continue;
    const step = last < 0 ? 0 : Math.abs(heightAt(x) - last);
    rating += step * taste.bump + step * step * taste.cliff;
    last = heightAt(x);
  }
  let depth = 0;
  while (depth < DEEPEST_SHAFT && board[heightAt(shaft) + depth] === FULL_ROW - (1 << shaft)) depth++;
  return rating + depth * taste.shaft;
}

function rateRows(board: Board, taste: Taste): number {
  let [rating, cover, coveredColumns] = [0, 0, 0];
  for (let y = board.length - 1; y >= 0; y--) {
    const row = board[y] ?? 0;
    const walled = (row << 1) | 1 | (2 << COLUMNS);
    // Every row that is not full has two changes.
    rating += (countBits((walled ^ (walled >> 1)) & ((FULL_ROW << 1) | 1)) - 2) * taste.gap;
    const empty = cover & ~row;
    cover |= row;
    if (empty === 0) continue;
    const open = ~cover & FULL_ROW;
    const nooks = empty & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2)));
    rating += countBits(nooks) * taste.nook + countBits(empty & ~nooks) * taste.hole;
    for (let fresh = empty & ~coveredColumns; fresh !== 0; fresh &= fresh - 1)
      rating += Math.min(DEEPEST_COVER, heightAt(31 - Math.clz32(fresh & -fresh)) - y - 1) * taste.cover;
    coveredColumns |= empty;
  }
  return rating;
}
