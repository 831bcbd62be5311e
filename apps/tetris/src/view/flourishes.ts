import { shapeOf, type Piece } from '@arcade/tetris-rules/piece';
import { COLUMNS } from '@arcade/tetris-rules/tuning';
import type { ClearedRow } from '@arcade/tetris-rules/well';
import { colourOf, type Blocks } from './blocks';
import { canvasRow } from './geometry';

/** A short animation over the well, drawn at a `progress` from 0 to 1 in cell units. */
export interface Flourish {
  seconds: number;
  age: number;
  draw: (context: CanvasRenderingContext2D, progress: number) => void;
}

export function lockFlash(piece: Piece): Flourish {
  const shape = shapeOf(piece);
  return {
    seconds: 0.14,
    age: 0,
    draw(context, progress) {
      context.fillStyle = '#fff';
      context.globalAlpha = 0.75 * (1 - progress);
      for (const { x, y } of shape) context.fillRect(piece.x + x, canvasRow(piece.y + y), 1, 1);
    },
  };
}

export function dropTrail(context: CanvasRenderingContext2D, piece: Piece, distance: number): Flourish {
  const shape = shapeOf(piece);
  const tops = shape.filter((cell) => !shape.some(({ x, y }) => x === cell.x && y > cell.y));
  const length = Math.min(distance, 9);
  const bottom = canvasRow(piece.y);
  const fade = context.createLinearGradient(0, bottom, 0, bottom - length - 1);
  fade.addColorStop(0, colourOf(piece.kind));
  fade.addColorStop(1, `${colourOf(piece.kind)}00`);
  return {
    seconds: 0.16,
    age: 0,
    draw(_context, progress) {
      context.fillStyle = fade;
      context.globalAlpha = 0.6 * (1 - progress);
      for (const { x, y } of tops)
        context.fillRect(piece.x + x + progress * 0.3, bottom - y - length, 1 - progress * 0.6, length);
    },
  };
}

/** Each cleared row turns to a beam that thins away, and its blocks fly off in shards: more, larger and further for a heavier clear. */
export function rowBurst(rows: readonly ClearedRow[], { theme }: Blocks, weight: number): Flourish {
  const perCell = 1 + Math.round(weight * 2);
  const force = 0.6 + weight * 1.8;
  const shards = rows.flatMap(({ y, cells }) =>
    Array.from({ length: COLUMNS * perCell }, (_, index) => ({
      x: (index + 0.5) / perCell,
      y: canvasRow(y) + Math.random(),
      dx: ((index / perCell - 4.75) * 0.25 + Math.random() * 2 - 1) * force,
      dy: (-1 - Math.random() * 5) * force,
      colour: colourOf(cells.charAt(index / perCell)),
    })),
  );
  return {
    seconds: 0.45 + weight * 0.4,
    age: 0,
    draw(context, progress) {
      const beam = 1 - progress * 2.4;
      context.fillStyle = theme === 'dark' ? '#fff' : '#ffc94d';
      context.globalAlpha = Math.max(0, beam);
      if (beam > 0)
        for (const { y } of rows) context.fillRect(0, canvasRow(y) + (1 - beam) / 2, COLUMNS, beam);
      const size = (0.36 + weight * 0.2) * (1 - progress);
      context.globalAlpha = 1;
      for (const { x, y, dx, dy, colour } of shards) {
        context.fillStyle = colour;
        context.fillRect(
          x + dx * progress - size / 2,
          y + (dy + 5 * force * progress) * progress,
          size,
          size,
        );
      }
    },
  };
}

/** Squares that turn and spread from where a T was spun. */
export function spinRings({ kind, x, y }: Piece, weight: number): Flourish {
  return {
    seconds: 0.6,
    age: 0,
    draw(context, progress) {
      context.save();
      context.translate(x + 1.5, canvasRow(y + 1) + 0.5);
      context.strokeStyle = colourOf(kind);
      context.globalAlpha = 1 - progress;
      context.lineWidth = 0.3 * (1 - progress);
      for (let ring = 1; ring <= 1 + weight * 3; ring++) {
        const reach = 1 + Math.sqrt(progress) * ring * 1.6;
        context.rotate(progress * 0.8);
        context.strokeRect(-reach, -reach, reach * 2, reach * 2);
      }
      context.restore();
    },
  };
}
