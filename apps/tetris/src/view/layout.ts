import { COLUMNS } from '@arcade/tetris-rules/tuning';
import { CANVAS_ROWS } from './geometry';

const ROWS = CANVAS_ROWS + 0.3;
/** In CSS pixels: the toolbar's strip, the touch buttons, and a side panel whose labels can still be read. */
const TOOLBAR = { width: 200, height: 48 };
const BUTTONS = { height: 108, width: 130, heightAtTheSides: 146 };
const NARROWEST_SIDE = 56;
/** In CSS pixels. A shorter well has no room for every panel down one side of it. */
const SHORTEST_WELL_WITH_ONE_SIDE = { alone: 520, shared: 330 };
/** Touch buttons are given up, between two players, if they would cost more of the well than this. */
const DEAREST_BUTTONS = 0.15;

/** The space that one player has, and what must fit in it. */
export interface Room {
  width: number;
  height: number;
  hasButtons: boolean;
  /** Another well is shown small. */
  hasCompany: boolean;
  /** It is one of two, and the toolbar is elsewhere. */
  isShared: boolean;
}

/** Cells are in device pixels, and whole, so that blocks land on the screen's own grid. */
export interface Layout {
  shape: 'wide' | 'two-sided' | 'one-sided';
  /** The small well is in a corner, above the buttons, and not beside the others. */
  isCornered?: boolean;
  hasButtons: boolean;
  cell: number;
  previewCell: number;
  smallCell: number;
  /** The width of a side panel. */
  side: number;
}

/** The layout with the largest well. */
export function layoutFor(room: Room): Layout {
  const layout = fit(room);
  const bare = room.isShared && room.hasButtons ? fit({ ...room, hasButtons: false }) : layout;
  return layout.cell < bare.cell * (1 - DEAREST_BUTTONS) ? bare : layout;
}

function fit(room: Room): Layout {
  const { shape, isCornered, ...sizes } = room.width > room.height * 1.15 ? fitWide(room) : fitTall(room);
  const whole = (size: number): number => Math.max(2, Math.floor(size * devicePixelRatio));
  return {
    shape,
    isCornered,
    hasButtons: room.hasButtons,
    cell: whole(sizes.cell),
    previewCell: whole(Math.min(sizes.previewCell, (sizes.side - 8) / 4)),
    smallCell: whole(sizes.smallCell),
    side: whole(sizes.side),
  };
}

/** The cell at which `columns` cells fit a width, beside `sides` panels of `share` cells each. */
function cellAcross(width: number, columns: number, sides: number, share: number): number {
  return Math.min(width / (columns + sides * share), (width - sides * NARROWEST_SIDE) / columns);
}

function fitWide({ width, height, hasButtons, hasCompany, isShared }: Room): Omit<Layout, 'hasButtons'> {
  const margin = hasButtons ? BUTTONS.width : isShared ? 0 : TOOLBAR.width / 2;
  const tallest = height / (ROWS + (height > 520 && !isShared ? 1.7 : 0));
  const cellFor = (columns: number): number =>
    Math.min(cellAcross(width - 2 * margin, columns, 2, 4.2), tallest);
  const [alone, accompanied] = [cellFor(COLUMNS + 1), cellFor(COLUMNS + 9)];
  const isCornered = hasCompany && hasButtons && accompanied < alone * 0.9;
  const cell = hasCompany && !isCornered ? accompanied : alone;
  const smallCell = Math.min(cell * 0.7, isCornered ? (height - BUTTONS.heightAtTheSides) / ROWS : Infinity);
  return {
    shape: 'wide',
    isCornered,
    cell,
    previewCell: cell * 0.8,
    smallCell,
    side: Math.max(NARROWEST_SIDE, cell * 4.2),
  };
}

function fitTall({ width, height, hasButtons, hasCompany, isShared }: Room): Omit<Layout, 'hasButtons'> {
  const tallest = (height - (isShared ? 0 : TOOLBAR.height) - (hasButtons ? BUTTONS.height : 0)) / ROWS;
  const cellFor = (sides: number, share: number): number =>
    Math.min(cellAcross(width, COLUMNS + sides * 0.4, sides, share), tallest);
  const [oneSided, twoSided] = [cellFor(1, hasCompany ? 2.9 : 1.8), cellFor(2, 2.6)];
  const sides =
    oneSided > twoSided && oneSided * ROWS >= SHORTEST_WELL_WITH_ONE_SIDE[isShared ? 'shared' : 'alone']
      ? 1
      : 2;
  const cell = sides === 1 ? oneSided : twoSided;
  const side = Math.min(
    (width - cell * (COLUMNS + sides * 0.4)) / sides,
    Math.max(NARROWEST_SIDE, cell * (sides === 1 ? 2.9 : 4)),
  );
  const previewCell = cell * (sides === 2 ? 0.8 : hasCompany ? 0.4 : 0.55);
  return {
    shape: sides === 1 ? 'one-sided' : 'two-sided',
    cell,
    previewCell,
    smallCell: (side - 6) / COLUMNS,
    side,
  };
}
