import { context2d } from '@arcade/shell';
import { item } from '@arcade/sim';
import { CELL, SIZE } from '../rules/tuning';
import type { Brush } from './layer';

/** Draws from the middle of a sprite, on a grid of ten units to a cell. */
export type Painter = (context: Brush) => void;

const MAX_STAMPS = 32;

/**
 * A canvas of moving things. Sprites are copied at their own size onto whole pixels, and only where they were
 * is cleared: scaling them, or clearing it all, costs far more.
 */
export class SpriteLayer {
  private readonly context: CanvasRenderingContext2D;
  /** In pixels. */
  private readonly cell: number;
  /** The left, top and side of each stamp since the last clearing. */
  private readonly stamped = new Int32Array(MAX_STAMPS * 3);
  private stamps = 0;

  constructor(canvas: HTMLCanvasElement, cell: number) {
    canvas.width = canvas.height = SIZE * cell;
    this.context = context2d(canvas);
    this.cell = cell;
  }

  /** `size` is in cells. */
  paint(size: number, painter: Painter): ImageBitmap {
    const half = Math.ceil((size * this.cell) / 2);
    const sprite = new OffscreenCanvas(half * 2, half * 2);
    const context = sprite.getContext('2d');
    if (!context) throw new Error('This canvas cannot draw in 2D');
    context.setTransform(this.cell / 10, 0, 0, this.cell / 10, half, half);
    context.lineCap = context.lineJoin = 'round';
    painter(context);
    return sprite.transferToImageBitmap();
  }

  clear(): void {
    const { context, stamped } = this;
    for (let at = 0; at < this.stamps * 3; at += 3) {
      context.clearRect(
        item(stamped, at),
        item(stamped, at + 1),
        item(stamped, at + 2),
        item(stamped, at + 2),
      );
    }
    this.stamps = 0;
  }

  /** At a position in the rules' steps. Half way through a side exit, it shows at both edges. */
  stamp(sprite: ImageBitmap, x: number, y: number): void {
    const { width } = sprite;
    const at = this.stamps++ * 3;
    this.stamped[at] = Math.round(((x + CELL / 2) * this.cell) / CELL) - width / 2;
    this.stamped[at + 1] = Math.round(((y + CELL / 2) * this.cell) / CELL) - width / 2;
    this.stamped[at + 2] = width;
    this.context.drawImage(sprite, item(this.stamped, at), item(this.stamped, at + 1));
    if (x > (SIZE - 1) * CELL) this.stamp(sprite, x - SIZE * CELL, y);
  }

  /** Along the top wall, shrinking towards the middle. */
  drawBar(amount: number, full: number): void {
    const { context, cell } = this;
    const width = Math.round((SIZE * cell * amount) / full);
    context.clearRect(0, 0, SIZE * cell, cell);
    context.fillStyle = '#ff3347';
    context.fillRect((SIZE * cell - width) >> 1, 0, width, (cell * 3) >> 2);
  }
}
