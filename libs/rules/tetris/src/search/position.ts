import type { Kind } from '../piece';
import type { Player } from '../player';
import { PREVIEWS } from '../tuning';
import { boardOf, type Board } from './board';

/** All that a player can see, and no more. */
export interface Position {
  board: Board;
  /** The falling piece, then the previews. */
  pieces: Kind[];
  held: Kind | null;
  canHold: boolean;
  clearsInARow: number;
  lastClearWasDifficult: boolean;
  /** Rows of garbage. */
  waiting: number;
}

export function positionOf(player: Player): Position {
  const { well, piece, bag, held, canHold, clearsInARow, lastClearWasDifficult, incoming } = player;
  return {
    board: boardOf(well),
    pieces: [piece.kind, ...bag.queue.slice(0, PREVIEWS)],
    held,
    canHold,
    clearsInARow,
    lastClearWasDifficult,
    waiting: incoming.reduce((sum, rows) => sum + rows, 0),
  };
}
