import { shapeOf } from '../piece';
import { countBits, countHoles, measureColumns, withCells, type Board } from '../search/board';
import type { Placement } from '../search/placements';
import { COLUMNS } from '../tuning';
import type { Play } from './review';

export type Reason = 'spin' | 'tetris' | 'hole' | 'fills' | 'clears' | 'buries' | 'flatter' | 'next';

/** The plainest way in which the better placement differs from the player's. */
export function reasonFor({ position, played }: Play, better: Placement): Reason {
  const [own, other] = [played, better].map(({ piece, spin }) => {
    const { board, lines } = withCells(position.board, shapeOf(piece), piece);
    return { lines, spin, holes: countHoles(board), buried: countBuried(board), bumps: countBumps(board) };
  }) as [Aftermath, Aftermath];
  if (other.spin === 'full' && other.lines > own.lines) return 'spin';
  if (other.lines === 4 && own.lines < 4) return 'tetris';
  if (other.holes < own.holes && own.holes > countHoles(position.board)) return 'hole';
  if (other.lines > own.lines) return 'clears';
  if (other.holes < own.holes) return 'fills';
  if (other.buried < own.buried) return 'buries';
  return other.bumps < own.bumps ? 'flatter' : 'next';
}

interface Aftermath {
  lines: number;
  spin: Placement['spin'];
  holes: number;
  buried: number;
  bumps: number;
}

/** Blocks that have an empty cell somewhere below them. */
function countBuried(board: Board): number {
  let [blocks, emptyBelow] = [0, 0];
  for (const row of board) {
    blocks += countBits(row & emptyBelow);
    emptyBelow |= ~row;
  }
  return blocks;
}

function countBumps(board: Board): number {
  const heights = new Int32Array(COLUMNS);
  measureColumns(board, heights);
  return heights.reduce((sum, height, x) => sum + Math.abs(height - (heights[x + 1] ?? height)), 0);
}
