import { item } from '@arcade/sim';
import type { Offset, Piece } from './piece';
import { fits, isFilled, type Grid } from './well';

/** In clockwise quarter turns. */
const TURNS = { cw: 1, half: 2, ccw: 3 } as const;
export type Turn = keyof typeof TURNS;

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

function offsets(list: string): Offset[] {
  return list.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
}

/** The Super Rotation System's kicks for a clockwise turn from each facing. The way back is their opposite. */
const KICKS = [
  '0,0 -1,0 -1,1 0,-2 -1,-2',
  '0,0 1,0 1,-1 0,2 1,2',
  '0,0 1,0 1,1 0,-2 1,-2',
  '0,0 -1,0 -1,-1 0,2 -1,2',
].map(offsets);
const I_KICKS = [
  '0,0 -2,0 1,0 -2,-1 1,2',
  '0,0 -1,0 2,0 -1,2 2,-1',
  '0,0 2,0 -1,0 2,1 -1,-2',
  '0,0 1,0 -2,0 1,-2 -2,1',
].map(offsets);

/** The system has no half turn. This one steps off whatever the piece's flat side lies on. */
const HALF_TURN_KICKS = ['0,0 0,1', '0,0 1,0', '0,0 0,-1', '0,0 -1,0'].map(offsets);

const FIFTH_KICK = 4;

/** A T's corners, clockwise from its top left: facing `f`, it points between corners `f` and `f + 1`. */
const CORNERS = offsets('0,2 2,2 2,0 0,0');

/** Where a turn leaves the piece, and the spin it would score if it locked there. Nothing if it is blocked. */
export function turned(well: Grid, piece: Piece, turn: Turn): { piece: Piece; spin: Spin } | undefined {
  const facing = (piece.facing + TURNS[turn]) % 4;
  const table = turn === 'half' ? HALF_TURN_KICKS : piece.kind === 'I' ? I_KICKS : KICKS;
  const sign = turn === 'ccw' ? -1 : 1;
  for (const [index, kick] of item(table, turn === 'ccw' ? facing : piece.facing).entries()) {
    const moved = { kind: piece.kind, facing, x: piece.x + kick.x * sign, y: piece.y + kick.y * sign };
    if (fits(well, moved)) return { piece: moved, spin: spinOf(well, moved, index) };
  }
  return undefined;
}

function spinOf(well: Grid, piece: Piece, kick: number): Spin {
  if (piece.kind !== 'T') return 'none';
  const filled = CORNERS.map(({ x, y }) => isFilled(well, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return 'none';
  const hasBothFrontCorners = item(filled, piece.facing) && item(filled, (piece.facing + 1) % 4);
  return hasBothFrontCorners || kick === FIFTH_KICK ? 'full' : 'mini';
}
