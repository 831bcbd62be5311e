import { attackFor } from '../garbage';
import { shapeOf, type Kind } from '../piece';
import { isDifficult } from '../scoring';
import { COLUMNS, VISIBLE_ROWS } from '../tuning';
import { withCells, type Board } from './board';
import { drops, dropsAndTucks, type Placement } from './placements';
import type { Position } from './position';
import { rateBoard, rateFeat, type Taste } from './rating';

/** How a player thinks. */
export interface Mind {
  taste: Taste;
  /** How many pieces it looks at, the falling one included. */
  depth: number;
  /** How many lines of play it follows. */
  width: number;
  usesHold: boolean;
  /** How many columns it builds on, from the left. By default, all. */
  columns?: number;
}

/** A line of play, and the position that it leads to. */
export interface Line {
  first: Placement | undefined;
  board: Board;
  /** The piece that is kept back: the one on hold or, with none there, the one that could go there. */
  spare: Kind | undefined;
  clearsInARow: number;
  lastClearWasDifficult: boolean;
  waiting: number;
  /** For the clears along the way. */
  earned: number;
  rating: number;
}

const TOP_OUT = -100_000;
const SPAWN_COLUMNS = 0b0001111000;

/** The lines that are left at the end of a beam search, best first. `only` fixes the first placement. */
export function search(position: Position, mind: Mind, only?: Placement): Line[] {
  const { pieces, held, canHold } = position;
  const usesHold = mind.usesHold && (canHold || held !== null);
  const [spare, ...queue] = !usesHold ? [undefined, ...pieces] : held ? [held, ...pieces] : pieces;
  let lines: Line[] = [{ ...position, first: undefined, spare, earned: 0, rating: 0 }];
  for (const [ply, kind] of queue.slice(0, mind.depth).entries()) {
    const next: Line[] = [];
    for (const line of lines)
      for (const [placed, kept] of [
        [kind, line.spare],
        [line.spare, kind],
      ]) {
        const isSwap = placed !== kind;
        if (!placed || (!isSwap && kept !== line.spare) || (isSwap && ply === 0 && !canHold)) continue;
        // Deep in a line, only a T is worth the time that tucks take to find.
        const find = ply === 0 || placed === 'T' ? dropsAndTucks : drops;
        const placements =
          only && ply === 0 ? (only.piece.kind === placed ? [only] : []) : find(line.board, placed);
        for (const placement of placements) next.push(extend(line, placement, kept, mind));
        if (placed === kept) break;
      }
    lines = best(next, mind.width);
  }
  return lines;
}

function extend(line: Line, placement: Placement, spare: Kind | undefined, { taste, columns }: Mind): Line {
  const { piece, spin } = placement;
  const { board, lines } = withCells(line.board, shapeOf(piece), piece);
  const difficult = isDifficult({ lines, spin });
  const feat = {
    lines,
    spin,
    backToBack: difficult && line.lastClearWasDifficult,
    combo: lines > 0 ? line.clearsInARow : 0,
    perfect: board.length === 0,
  };
  const lastClearWasDifficult = lines > 0 ? difficult : line.lastClearWasDifficult;
  const waiting = Math.max(0, line.waiting - attackFor(feat));
  // A piece that clears nothing lets the garbage rise.
  const blocksSpawn = board
    .slice(Math.max(0, VISIBLE_ROWS - 1 - (lines > 0 ? 0 : waiting)))
    .some((row) => (row & SPAWN_COLUMNS) !== 0);
  const isOutside = columns !== undefined && shapeOf(piece).some(({ x }) => piece.x + x >= columns);
  const earned = line.earned + rateFeat(feat, piece.kind, taste) + (blocksSpawn || isOutside ? TOP_OUT : 0);
  return {
    first: line.first ?? placement,
    board,
    spare,
    clearsInARow: lines > 0 ? line.clearsInARow + 1 : 0,
    lastClearWasDifficult,
    waiting,
    earned,
    rating:
      earned +
      (lastClearWasDifficult ? taste.backToBack : 0) +
      rateBoard(board, waiting, taste, columns ?? COLUMNS),
  };
}

/** Two orders of the same placements count as one line. */
function best(lines: Line[], count: number): Line[] {
  const ratings = Float64Array.from(lines, ({ rating }) => rating).sort();
  const least = ratings[Math.max(0, ratings.length - count * 2)] ?? 0;
  const kept = new Map<string, Line>();
  for (const line of lines.filter(({ rating }) => rating >= least).sort((a, b) => b.rating - a.rating)) {
    const key = String.fromCharCode(...line.board) + (line.spare ?? '');
    if (!kept.has(key) && kept.set(key, line).size === count) break;
  }
  return [...kept.values()];
}
