import { item } from '@arcade/sim';
import { shapeOf, spawned, type Piece } from './piece';
import type { Input, Player } from './player';
import { turned, type Turn } from './rotation';
import { countBits, FULL_ROW, maskOf } from './search/board';
import { COLUMNS } from './tuning';
import { dropDistance, fits, stackHeight, type Well } from './well';

/** Pierre Dellacherie's six features, with the weights that Islam El-Ashi published for El-Tetris. */
const WEIGHTS = {
  landing: -4.5,
  lines: 3.418,
  rowChanges: -3.218,
  columnChanges: -9.349,
  holes: -7.899,
  wells: -3.386,
};

const WALLS = 1 | (1 << (COLUMNS + 1));
const LAST_COLUMN = 1 << (COLUMNS - 1);
const BUILD_HEIGHT = 9;
const BUILDING = { tetris: 100, blocked: -45 };
const TURN_CHOICES: readonly (Turn | undefined)[] = [undefined, 'cw', 'ccw', 'half'];

export interface Placement {
  piece: Piece;
  inputs: Input[];
}

/** The inputs that turn, shift and drop the piece, or the one on hold, into the best place. */
export function planMoves(player: Player): Input[] {
  return bestPlacement(player).inputs;
}

export function bestPlacement({ well, piece, held, canHold, bag }: Player): Placement {
  const masks = well.slice(0, stackHeight(well) + 4).map(maskOf);
  const swapped = spawned(held ?? item(bag.queue, 0));
  const choices = [
    ...placements(well, piece, []),
    ...(canHold && fits(well, swapped) ? placements(well, swapped, ['hold']) : []),
  ];
  // On a low, clean stack it keeps the last column open and waits for tetrises; otherwise it plays to survive.
  const isBuilding =
    stackHeight(well) <= BUILD_HEIGHT &&
    masks.every((row, y) => (row & LAST_COLUMN) === 0 && ((masks[y + 1] ?? 0) & ~row) === 0);
  const ratings = choices.map((choice) => rate(masks, choice.piece, isBuilding));
  return item(choices, ratings.indexOf(Math.max(...ratings)));
}

function placements(well: Well, start: Piece, opening: Input[]): Placement[] {
  const found: Placement[] = [];
  for (const turn of start.kind === 'O' ? [undefined] : TURN_CHOICES) {
    const from = turn ? turned(well, start, turn)?.piece : start;
    if (!from) continue;
    for (const [step, side] of [
      [-1, 'left'],
      [1, 'right'],
    ] as const) {
      const inputs = turn ? [...opening, turn] : [...opening];
      for (const piece = { ...from }; fits(well, piece); piece.x += step) {
        found.push({
          piece: { ...piece, y: piece.y - dropDistance(well, piece) },
          inputs: [...inputs, 'drop'],
        });
        inputs.push(`+${side}`, `-${side}`);
      }
    }
  }
  return found;
}

function rate(masks: readonly number[], piece: Piece, isBuilding: boolean): number {
  const placed = [...masks];
  let landing = 0;
  for (const { x, y } of shapeOf(piece)) {
    placed[piece.y + y] = (placed[piece.y + y] ?? 0) | (1 << (piece.x + x));
    landing += (piece.y + y) / 4;
  }
  const rows = placed.filter((row) => row !== FULL_ROW);
  let rating = WEIGHTS.landing * landing + WEIGHTS.lines * (placed.length - rows.length);
  // Empty rows stand in for the cleared ones, so that every choice is rated over the same height.
  while (rows.length < placed.length) rows.push(0);

  if (isBuilding) {
    const isTetris = placed.filter((row) => row === FULL_ROW).length === 4;
    rating += isTetris ? BUILDING.tetris : placed.some((row) => row & LAST_COLUMN) ? BUILDING.blocked : 0;
  }
  return rating + rateSurface(isBuilding ? rows.map((row) => row | LAST_COLUMN) : rows);
}

function rateSurface(rows: readonly number[]): number {
  let rating = 0;
  let above = 0;
  let covered = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = item(rows, y);
    const walled = (row << 1) | WALLS;
    rating += WEIGHTS.rowChanges * countBits((walled ^ (walled >> 1)) & ((FULL_ROW << 1) | 1));
    rating += WEIGHTS.columnChanges * countBits(row ^ above) + WEIGHTS.holes * countBits(covered & ~row);
    // A cell between two filled ones counts once for each empty cell from it down.
    let shafts = ~row & walled & (walled >> 2) & FULL_ROW;
    for (let down = y; shafts !== 0; shafts &= down > 0 ? ~item(rows, --down) : 0)
      rating += WEIGHTS.wells * countBits(shafts);
    covered |= row;
    above = row;
  }
  return rating + WEIGHTS.columnChanges * countBits(above ^ FULL_ROW);
}
