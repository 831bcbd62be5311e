import { context2d } from '@arcade/shell';
import { item } from '@arcade/sim';
import { stepX, stepY } from '../rules/actor';
import { CELL, SIZE } from '../rules/tuning';
import type { Brush } from './layer';

/** Draws from the middle of a sprite, on a grid of ten units to a cell. */
export type Painter = (context: Brush) => void;

const MAX_MARKS = 32;

/**
 * A canvas of moving things. Sprites are copied at their own size onto whole pixels, and only where they were
 * is cleared: scaling them, or clearing it all, costs far more. Positions are in the rules' steps, sizes in cells.
 */
export class SpriteLayer {
  private readonly context: CanvasRenderingContext2D;
  /** In pixels. */
  private readonly cell: number;
  /** The left, top and side of each square that `clear` is to wipe. */
  private readonly marks = new Int32Array(MAX_MARKS * 3);
  private marked = 0;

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
    const half = this.halfOf(size);
    this.marks[this.marked++] = this.pixelOf(x) - half;
    this.marks[this.marked++] = this.pixelOf(y) - half;
    this.marks[this.marked++] = half * 2;
  }

  /** Whether the next `clear` will wipe some of this square. */
  isMarked(size: number, x: number, y: number): boolean {
    const { marks } = this;
    const half = this.halfOf(size);
    const left = this.pixelOf(x) - half;
    const top = this.pixelOf(y) - half;
    for (let at = 0; at < this.marked; at += 3) {
      const dx = left - item(marks, at);
      const dy = top - item(marks, at + 1);
      if (Math.max(dx, dy) < item(marks, at + 2) && Math.min(dx, dy) > -2 * half) return true;
    }
    return false;
  }

  clear(): void {
    const { context, marks } = this;
    for (let at = 0; at < this.marked; at += 3)
      context.clearRect(item(marks, at), item(marks, at + 1), item(marks, at + 2), item(marks, at + 2));
    this.marked = 0;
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

  private pixelOf(steps: number): number {
    return Math.round(((steps + CELL / 2) * this.cell) / CELL);
  }

  private halfOf(size: number): number {
    return Math.ceil((size * this.cell) / 2);
  }
}
