import { context2d } from '@arcade/shell';
import { SIZE } from '@arcade/oulvic-rules/tuning';

export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Sizes and clears a canvas, and sets it to draw in cells, with the middle of the first cell at 0, 0. */
export function prepareLayer(canvas: HTMLCanvasElement, cellPixels: number): CanvasRenderingContext2D {
  canvas.width = canvas.height = SIZE * cellPixels;
  const context = context2d(canvas);
  context.setTransform(cellPixels, 0, 0, cellPixels, cellPixels / 2, cellPixels / 2);
  context.lineCap = context.lineJoin = 'round';
  return context;
}

export function disc(context: Brush, colour: string, x: number, y: number, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function stroke(context: Brush, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

export function fill(context: Brush, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path);
}
