import { item } from '@arcade/sim';
import { LEFT } from '../rules/actor';
import { disc } from './layer';

const RADIUS = 0.72;
const HUES = Array.from({ length: 72 }, (_, step) => `hsl(${step * 5} 100% 64%)`);

export function heroColour(seconds: number): string {
  return item(HUES, Math.floor(seconds * 18) % HUES.length);
}

/**
 * `gape` is half the mouth's angle. The white rim and the mouth keep the hero
 * unlike any ghost, even while it passes through that ghost's colour.
 */
export function drawHero(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  direction: number,
  gape: number,
  seconds: number,
): void {
  const facing = ((direction - 1) * Math.PI) / 2;
  const half = Math.min(gape, 3.14);
  context.fillStyle = heroColour(seconds);
  context.strokeStyle = '#fff';
  context.lineWidth = 0.11;
  context.beginPath();
  context.moveTo(x, y);
  context.arc(x, y, RADIUS, facing + half, facing - half);
  context.closePath();
  context.fill();
  context.stroke();
  if (gape > 1.1) return;
  const eye = facing + (direction === LEFT ? 1.5 : -1.5);
  disc(context, '#0a0a0a', x + Math.cos(eye) * 0.38, y + Math.sin(eye) * 0.38, 0.12);
}
