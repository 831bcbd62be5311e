import { item } from '@arcade/sim';
import { CHERRY, STAR, type Maze } from '@arcade/oulvic-rules/maze';
import { CELL } from '@arcade/oulvic-rules/tuning';
import type { Painter, SpriteLayer } from './sprite-layer';
import { paintCherry, paintStar, SPRITE_SIZE } from './sprites';

const TICKS_PER_POSE = 5;
const PULSE = [1, 1.05, 1.1, 1.12, 1.1, 1.05, 1, 0.95, 0.9, 0.88, 0.9, 0.95];
const LARGEST = SPRITE_SIZE * Math.max(...PULSE);

interface Bonus {
  x: number;
  y: number;
  poses: ImageBitmap[];
  isStale: boolean;
}

/** The cherries and stars. Each stays on the canvas until it pulses or something has passed over it. */
export class Bonuses {
  private readonly layer: SpriteLayer;
  private readonly bonuses: Bonus[];
  private pose = -1;

  constructor(layer: SpriteLayer, maze: Maze, isCalm: boolean) {
    const pulsing = (painter: Painter): ImageBitmap[] =>
      (isCalm ? [1] : PULSE).map((scale) =>
        layer.paint(SPRITE_SIZE * scale, (context) => {
          context.scale(scale, scale);
          painter(context);
        }),
      );
    const [cherries, stars] = [pulsing(paintCherry), pulsing(paintStar)];
    this.layer = layer;
    this.bonuses = maze.flatMap((row, y) =>
      Array.from(row.matchAll(/[CL]/g), ({ index: x, 0: cell }) => ({
        x,
        y,
        poses: cell === STAR ? stars : cherries,
        isStale: true,
      })),
    );
  }

  /** Call it before the layer is cleared. */
  markStale(ticks: number): void {
    const { layer, bonuses } = this;
    const pose = Math.floor(ticks / TICKS_PER_POSE);
    for (const bonus of bonuses) {
      bonus.isStale = pose !== this.pose || layer.isMarked(LARGEST, bonus.x * CELL, bonus.y * CELL);
      if (bonus.isStale) layer.mark(LARGEST, bonus.x * CELL, bonus.y * CELL);
    }
    this.pose = pose;
  }

  draw(maze: Maze): void {
    for (const { x, y, poses, isStale } of this.bonuses) {
      const cell = item(maze, y)[x];
      if (isStale && (cell === CHERRY || cell === STAR))
        this.layer.stamp(item(poses, this.pose % poses.length), x * CELL, y * CELL);
    }
  }
}
