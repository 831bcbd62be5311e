import { context2d } from '@arcade/shell';
import { shapeOf, type Kind } from '@arcade/tetris-rules/piece';
import { GARBAGE } from '@arcade/tetris-rules/well';
import { wipe, type Blocks } from './blocks';

/** In preview cells. */
const SLOT = { width: 4, height: 2.6 };

/** Draws pieces one under the other, each centred in its slot. */
export function drawPreviews(
  canvas: HTMLCanvasElement,
  blocks: Blocks,
  kinds: readonly Kind[],
  slots: number,
  isSpent = false,
): void {
  const context = context2d(canvas);
  const [width, height] = [SLOT.width * blocks.size, Math.round(SLOT.height * slots * blocks.size)];
  if (canvas.width === width && canvas.height === height) wipe(context);
  else Object.assign(canvas, { width, height });
  kinds.slice(0, slots).forEach((kind, slot) => {
    const shape = shapeOf({ kind, facing: 0 });
    const middle = (axis: 'x' | 'y'): number =>
      (Math.min(...shape.map((cell) => cell[axis])) + Math.max(...shape.map((cell) => cell[axis]))) / 2;
    const left = (SLOT.width - 1) / 2 - middle('x');
    const top = slot * SLOT.height + (SLOT.height - 1) / 2 + middle('y');
    for (const { x, y } of shape) blocks.draw(context, isSpent ? GARBAGE : kind, left + x, top - y);
  });
}
