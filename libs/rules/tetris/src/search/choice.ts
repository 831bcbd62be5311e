import type { Rival } from '../rivals';
import { COLUMNS } from '../tuning';
import { search } from './beam';
import { countHoles } from './board';
import { drops, type Placement } from './placements';
import type { Position } from './position';

/** A combo builder sets off its stack at this height. */
const TOWER_HEIGHT = 13;

/** Where a rival puts its next piece. `luck`, from 0 to 1, decides whether it slips. */
export function choose(
  position: Position,
  { mind, slips, comboColumns }: Rival,
  luck: number,
): Placement | undefined {
  const columns = comboColumns && isBuilding(position, comboColumns) ? COLUMNS - comboColumns : undefined;
  const meant = search(position, { ...mind, columns })[0]?.first;
  if (!meant || luck >= slips) return meant;
  const { kind, facing, x } = meant.piece;
  const beside = x + (luck < slips / 2 ? -1 : 1);
  return (
    drops(position.board, kind).find(({ piece }) => piece.facing === facing && piece.x === beside) ?? meant
  );
}

function isBuilding({ board, clearsInARow, waiting }: Position, openColumns: number): boolean {
  const shaftFloor = board.findLastIndex((row) => row >> (COLUMNS - openColumns) !== 0) + 1;
  return (
    clearsInARow === 0 && board.length + waiting < TOWER_HEIGHT && countHoles(board.slice(shaftFloor)) < 2
  );
}
