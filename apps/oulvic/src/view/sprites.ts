import { stepX, stepY } from '@arcade/oulvic-rules/actor';
import { type Brush, disc, fill, stroke } from './layer';

/** In cells. */
export const SPRITE_SIZE = 2.4;

const GHOST_COLOURS = ['#ff0000', '#ff00ff', '#00ffff', '#ffa500'];
const HEMS = ['l-2.3-2-2.4 2-2.3-2-2.3 2-2.4-2-2.3 2', 'l-1.2-2-2.3 2-2.3-2L0 7l-1.2-2-2.3 2-2.3-2L-7 7'];

/** A tuft for each ghost, so that they differ by more than colour. */
const TUFTS = ['M-5-4l-1-4 4 2M5-4l1-4-4 2', 'M0-6l-4-3v4zM0-6l4-3v4z', 'M-2-6l1-3 1 2 2-2 1 3', 'M0 0'];

function glow(context: Brush, colour: string, strength: string): void {
  const halo = context.createRadialGradient(0, 0, 4, 0, 0, 12);
  halo.addColorStop(0, colour + strength);
  halo.addColorStop(1, `${colour}00`);
  context.fillStyle = halo;
  context.fillRect(-12, -12, 24, 24);
}

export function paintGhost(
  context: Brush,
  index: number,
  direction: number,
  frame: number,
  isHunting: boolean,
): void {
  const colour = GHOST_COLOURS[index] ?? '';
  const [dx, dy] = [stepX(direction), stepY(direction)];
  glow(context, colour, isHunting ? 'cc' : '44');
  fill(context, new Path2D(TUFTS[index]), colour);
  fill(context, new Path2D(`M-7 7V0a7 7 0 0 1 14 0v7${HEMS[frame] ?? ''}z`), colour);
  stroke(context, new Path2D('M-5.2-2A5.5 5.5 0 0 1-2-5.2'), '#fff8', 1);
  context.translate(dx * 1.1, dy * 0.9);
  for (const x of [-2.7, 2.7]) {
    disc(context, '#fff', x, -1.2, 2.3);
    disc(context, '#0a0a3a', x + dx * 1.1, -1.2 + dy * 1.1, 1.25);
  }
  if (!isHunting) return;
  fill(context, new Path2D('M-5-4.2 0-1.6l5-2.6-5-1z'), colour);
  stroke(context, new Path2D('M-4.8-3.8-.8-1.8M4.8-3.8.8-1.8'), '#0a0a0a', 1.1);
  fill(context, new Path2D('M-3.8 1.7h7.6L3 4.4h-6z'), '#0a0a0a');
  fill(context, new Path2D('M-3.4 1.7l1.1 2 1.2-2L0 3.7l1.1-2 1.2 2 1.1-2z'), '#fff');
}

export function paintCherry(context: Brush): void {
  glow(context, '#ff0000', '66');
  stroke(context, new Path2D('M-3.5 1Q-2-5 3-7 1-2 3.5 2'), '#3ddc6a', 1.1);
  fill(context, new Path2D('M3-7q4-1 5 2.5Q4-3.5 3-7'), '#3ddc6a');
  for (const [x, y] of [
    [-3.6, 2.4],
    [3.2, 3.6],
  ] as const) {
    disc(context, '#ff0000', x, y, 3.6);
    disc(context, '#ffd9d9', x - 1.2, y - 1.3, 0.9);
  }
}

export function paintStar(context: Brush): void {
  const star = new Path2D('M0-7.5l2.6 4.4 4.9 1.2-3.3 3.8.4 5L0 5l-4.6 2 .4-5-3.3-3.9 4.9-1.2z');
  glow(context, '#ffd700', '44');
  fill(context, star, '#ffd700');
  stroke(context, new Path2D('M-1.3-2.4v5h3.1'), '#0a0a0a', 1.5);
}
