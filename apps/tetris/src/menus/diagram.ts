import { html, svg, type TemplateResult } from '@arcade/shell';
import { shapeOf, type Piece } from '@arcade/tetris-rules/piece';
import { COLUMNS } from '@arcade/tetris-rules/tuning';
import { isFilled, stackHeight, type Well } from '@arcade/tetris-rules/well';
import { colourOf } from '../view/blocks';

const ROWS_SHOWN = 11;

/** The top of a stack in grey, with one piece in colour and a cross in each cell that it shuts in. `framed` pieces are all in view. */
export function diagram(well: Well, piece: Piece, framed: readonly Piece[]): TemplateResult {
  const cellsOf = (each: Piece): { x: number; y: number }[] =>
    shapeOf(each).map(({ x, y }) => ({ x: each.x + x, y: each.y + y }));
  const heights = framed.flatMap(cellsOf).map(({ y }) => y);
  const top = Math.max(ROWS_SHOWN, stackHeight(well) + 1, Math.max(...heights) + 2);
  const bottom = Math.max(0, Math.min(top - ROWS_SHOWN, Math.min(...heights) - 1));
  const cells = cellsOf(piece);
  const square = ({ x, y }: { x: number; y: number }): string =>
    `M${x + 0.06} ${top - y - 0.94}h.88v.88h-.88z`;
  const stack = well.flatMap((row, y) =>
    Array.from(row.matchAll(/[^.]/g), ({ index: x }) => square({ x, y })),
  );
  const crosses = cells.flatMap(({ x, y: above }) => {
    const found: string[] = [];
    const isEmpty = (y: number): boolean =>
      !isFilled(well, x, y) && !cells.some((cell) => cell.x === x && cell.y === y);
    for (let y = above - 1; isEmpty(y); y--)
      found.push(`M${x + 0.28} ${top - y - 0.72}l.44 .44m0-.44l-.44 .44`);
    return found;
  });
  return html`<svg viewBox="0 0 ${COLUMNS} ${top - bottom}" aria-hidden="true">
    ${svg`<path class="blocks" d=${stack.join('')} /><path class="piece" fill=${colourOf(piece.kind)} d=${cells.map(square).join('')} /><path class="crosses" d=${crosses.join('')} />`}
  </svg>`;
}
