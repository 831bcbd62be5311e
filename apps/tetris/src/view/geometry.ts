import { VISIBLE_ROWS } from '@arcade/tetris-rules/tuning';

/** The canvases reach one row above the well, where a new piece has its top half. */
export const CANVAS_ROWS = VISIBLE_ROWS + 1;

/** Rows count up in the rules, and down on a canvas. */
export function canvasRow(y: number): number {
  return CANVAS_ROWS - 1 - y;
}
