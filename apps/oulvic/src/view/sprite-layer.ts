import { context2d } from '@arcade/shell';
import { stepX, stepY } from '@arcade/oulvic-rules/actor';
import { CELL, SIZE } from '@arcade/oulvic-rules/tuning';
import type { Brush } from './layer';

/** Draws from the middle of a sprite, on a grid of ten units to a cell. */
export type Painter = (context: Brush) => void;

/** In pixels. */
interface Square {
  left: number;
  top: number;
  side: number;
}

/**
 * A canvas of moving things. Sprites are copied at their own size onto whole pixels, and only where they were
 * is cleared: scaling them, or clearing it all, costs far more. Positions are in the rules' steps, sizes in cells.
 */
export class SpriteLayer {
  private readonly context: CanvasRenderingContext2D;
  /** In pixels. */
  private readonly cell: number;
  /** What `clear` is to wipe. */
  private marks: Square[] = [];

  constructor(canvas: HTMLCanvasElement, cell: number) {
    canvas.width = canvas.height = SIZE * cell;
    this.context = context2d(canvas);
    this.context.imageSmoothingEnabled = false;
    this.cell = cell;
  }

  paint(size: number, painter: Painter): ImageBitmap {
    const half = this.halfOf(size);
    const sprite = new OffscreenCanvas(half * 2, half * 2);
    const context = sprite.getContext('2d');
    if (!context) throw new Error('This canvas cannot draw in 2D');
    context.setTransform(this.cell / 10, 0, 0, this.cell / 10, half, half);
    context.lineCap = context.lineJoin = 'round';
    painter(context);
    return sprite.transferToImageBitmap();
  }

  /** The next `clear` wipes this square. */
  mark(size: number, x: number, y: number): void {
    this.marks.push(this.squareAt(size, x, y));
  }

  /** Whether the next `clear` will wipe some of this square. */
  isMarked(size: number, x: number, y: number): boolean {
    const { left, top, side } = this.squareAt(size, x, y);
    return this.marks.some(
      (mark) =>
        Math.max(left - mark.left, top - mark.top) < mark.side &&
        Math.max(mark.left - left, mark.top - top) < side,
    );
  }

  clear(): void {
    for (const { left, top, side } of this.marks) this.context.clearRect(left, top, side, side);
    this.marks = [];
  }

  stamp(sprite: ImageBitmap, x: number, y: number): void {
    const half = sprite.width >> 1;
    this.context.drawImage(sprite, this.pixelOf(x) - half, this.pixelOf(y) - half);
  }

  /** For a sprite painted facing right. To face left it is mirrored, which keeps it upright. */
  stampFacing(sprite: ImageBitmap, x: number, y: number, direction: number): void {
    const { context } = this;
    const half = sprite.width >> 1;
    const dx = stepX(direction);
    const dy = stepY(direction);
    context.setTransform(dx, dy, 0 - dy, dx * dx, this.pixelOf(x), this.pixelOf(y));
    context.drawImage(sprite, -half, -half);
    context.resetTransform();
  }

  private squareAt(size: number, x: number, y: number): Square {
    const half = this.halfOf(size);
    return { left: this.pixelOf(x) - half, top: this.pixelOf(y) - half, side: half * 2 };
  }

  private pixelOf(steps: number): number {
    return Math.round(((steps + CELL / 2) * this.cell) / CELL);
  }

  private halfOf(size: number): number {
    return Math.ceil((size * this.cell) / 2);
  }
}
