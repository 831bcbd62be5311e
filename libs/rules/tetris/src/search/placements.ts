import { footprint, KINDS, shapeOf, type Kind, type Piece } from '../piece';
import { turned, type Spin } from '../rotation';
import { COLUMNS } from '../tuning';
import { fits, type Grid } from '../well';
import { measureColumns, type Board } from './board';

/** Where a piece locks, and the spin that it scores there. */
export interface Placement {
  piece: Piece;
  spin: Spin;
}

export type Step = 'left' | 'right' | 'cw' | 'ccw' | 'down';

/** Each way that a piece can hang over the well, without two that cover the same cells. */
const OVERHEAD = new Map(
  KINDS.map((kind) => {
    const all = Array.from({ length: 4 * (COLUMNS + 2) }, (_, index) => ({
      kind,
      facing: Math.floor(index / (COLUMNS + 2)),
      x: (index % (COLUMNS + 2)) - 2,
      y: 0,
    })).filter((piece) => fits([], piece));
    return [kind, [...new Map(all.map((piece) => [footprint(piece), piece])).values()]];
  }),
);

const heights = new Int32Array(COLUMNS);

/** Where a piece can drop straight down to. */
export function drops(board: Board, kind: Kind): Placement[] {
  measureColumns(board, heights);
  return (OVERHEAD.get(kind) ?? []).map((piece) => {
    let y = -2;
    for (const cell of shapeOf(piece)) y = Math.max(y, (heights[piece.x + cell.x] ?? 0) - cell.y);
    return { piece: { kind, facing: piece.facing, x: piece.x, y }, spin: 'none' };
  });
}

/** Nothing if the step is blocked. `down` goes all the way. */
export function after(grid: Grid, piece: Piece, step: Step): Placement | undefined {
  if (step === 'cw' || step === 'ccw') return turned(grid, piece, step);
  const dx = step === 'down' ? 0 : step === 'left' ? -1 : 1;
  let dy = 0;
  if (dx === 0) while (fits(grid, piece, 0, dy - 1)) dy--;
  if (dx === 0 ? dy === 0 : !fits(grid, piece, dx)) return undefined;
  return {
    piece: { kind: piece.kind, facing: piece.facing, x: piece.x + dx, y: piece.y + dy },
    spin: 'none',
  };
}

export function keyOf({ piece: { x, y, facing }, spin }: Placement): number {
  return (((y + 2) * 16 + x + 2) * 4 + facing) * 3 + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2);
}

const SIDE_STEPS: readonly Step[] = ['left', 'right', 'cw', 'ccw'];

/** The drops, and the places under a ledge that a piece can slide or turn into from one. */
export function dropsAndTucks(board: Board, kind: Kind): Placement[] {
  const found = drops(board, kind);
  const isCovered = (piece: Piece): boolean =>
    shapeOf(piece).some(({ x, y }) => piece.y + y < (heights[piece.x + x] ?? 0));
  const ledges = ledgeColumns(board);
  if (ledges === 0) return found;
  const seen = new Set<number>();
  for (const { piece } of found) {
    // Two columns either side of the square that it turns in.
    if ((ledges << 4) & (0x7f << (piece.x + 2)))
      for (const step of SIDE_STEPS) {
        const moved = after(board, piece, step);
        if (!moved || !isCovered(moved.piece)) continue;
        const rested = after(board, moved.piece, 'down') ?? moved;
        if (!seen.has(keyOf(rested))) found.push(rested);
        seen.add(keyOf(rested));
      }
  }
  return found;
}

/** The columns that have a covered cell beside one that is open to the sky. */
function ledgeColumns(board: Board): number {
  let [ledges, cover] = [0, 0];
  for (let y = board.length - 1; y >= 0; y--) {
    const row = board[y] ?? 0;
    const open = ~(cover | row) & ((1 << COLUMNS) - 1);
    ledges |= cover & ~row & ((open << 1) | (open >> 1));
    cover |= row;
  }
  return ledges;
}
