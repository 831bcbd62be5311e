import { context2d, part } from '@arcade/shell';
import { wipe } from './blocks';
import type { Flourish } from './flourishes';
import { CANVAS_ROWS } from './geometry';

/**
 * A canvas over some columns of a well. A browser may copy the whole of a canvas in each frame that changes it,
 * so what changes often is on a narrow one.
 */
export class Layer {
  readonly context: CanvasRenderingContext2D;
  private readonly cell: number;
  private readonly columns: number;
  private left = 0;
  private flourishes: Flourish[] = [];

  constructor(root: Element, name: string, columns: number, cell: number) {
    const canvas = part(root, `.${name}-layer`, HTMLCanvasElement);
    Object.assign(canvas, { width: columns * cell, height: CANVAS_ROWS * cell });
    canvas.style.cssText = `width: ${columns * 10}%`;
    this.context = context2d(canvas);
    this.cell = cell;
    this.columns = columns;
  }

  /** Empties it, and sets it with its left edge at a column. It is then drawn on as if it spanned the well. */
  moveTo(left: number): void {
    wipe(this.context);
    this.context.translate(-left * this.cell, 0);
    if (left !== this.left) this.context.canvas.style.translate = `${(left / this.columns) * 100}%`;
    this.left = left;
  }

  /** In place of any that are under way. */
  play(left: number, ...flourishes: Flourish[]): void {
    this.moveTo(left);
    this.flourishes = flourishes;
  }

  advance(seconds: number): void {
    if (this.flourishes.length === 0) return;
    this.moveTo(this.left);
    this.context.scale(this.cell, this.cell);
    this.flourishes = this.flourishes.filter((flourish) => flourish.age < flourish.seconds);
    for (const flourish of this.flourishes) {
      flourish.draw(this.context, flourish.age / flourish.seconds);
      flourish.age += seconds;
    }
  }
}
