import { COLUMNS } from '@arcade/tetris-rules/tuning';
import { CANVAS_ROWS } from './geometry';

/** In CSS pixels: the toolbar's strip, and the rows of touch buttons. */
const TOOLBAR = { width: 200, height: 48 };
const BUTTONS = { height: 108, width: 172 };

/** The opponent's well beside the player's, in cells. */
const OPPONENT = { wide: { scale: 0.7, columns: 8 }, tall: { scale: 0.4, columns: 1.4 } };

/** Cells are in device pixels, and whole, so that blocks land on the screen's own grid. */
export interface Layout {
  isWide: boolean;
  cell: number;
  previewCell: number;
  opponentCell: number;
}

/** The largest cell with which the well, its two side panels and the controls fit in a box. */
export function layoutFor(width: number, height: number, hasButtons: boolean, hasOpponent: boolean): Layout {
  const isWide = width > height * 1.15;
  const previewScale = isWide ? 0.8 : 0.56;
  const opponent = OPPONENT[isWide ? 'wide' : 'tall'];
  const columns =
    COLUMNS + 2 * (4 * previewScale + (isWide ? 1.7 : 0.7)) + (hasOpponent ? opponent.columns : 0);
  const rows = CANVAS_ROWS + 0.5;
  const fitted = isWide
    ? Math.min(
        (width - 2 * (hasButtons ? BUTTONS.width : TOOLBAR.width / 2)) / columns,
        height / (rows + (height > 520 ? 1.5 : 0)),
      )
    : Math.min(width / columns, (height - TOOLBAR.height - (hasButtons ? BUTTONS.height : 0)) / rows);
  const cell = Math.max(6, Math.floor(fitted * devicePixelRatio));
  return {
    isWide,
    cell,
    previewCell: Math.round(cell * previewScale),
    opponentCell: Math.floor(cell * opponent.scale),
  };
}
