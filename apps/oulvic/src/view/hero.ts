import { type Brush, disc } from './layer';

const RADIUS = 7.2;
export const HUE_COUNT = 24;

const colourOf = (hue: number): string => `hsl(${(hue * 360) / HUE_COUNT} 100% 64%)`;

/**
 * Facing right. `gape` is half the mouth's angle.
 * Half a rainbow at a time, and a white rim, keep the hero from ever matching a ghost.
 */
export function paintHero(context: Brush, gape: number, hue: number): void {
  const rainbow = context.createLinearGradient(-RADIUS, -RADIUS / 2, RADIUS, RADIUS / 2);
  for (let stop = 0; stop <= 4; stop++) rainbow.addColorStop(stop / 4, colourOf(hue + stop * 3));
  context.fillStyle = rainbow;
  context.strokeStyle = '#fff';
  context.lineWidth = 1.1;
  context.beginPath();
  context.moveTo(0, 0);
  context.arc(0, 0, RADIUS, gape, -gape);
  context.closePath();
  context.fill();
  context.stroke();
  if (gape < 1.1) disc(context, '#0a0a0a', 0.3, -4, 1.2);
}

/** The hero folds away, then bursts into a ring of its colours. `progress` goes from 0 to 1. */
export function paintDeath(context: Brush, progress: number, hue: number): void {
  const FOLDED = 0.62;
  if (progress < FOLDED) return paintHero(context, 0.4 + Math.max(0, progress - 0.2) * 6.4, hue);
  const burst = (progress - FOLDED) / (1 - FOLDED);
  for (let spark = 0; spark < 12; spark++) {
    const angle = (spark * Math.PI) / 6;
    disc(
      context,
      colourOf(spark * 2),
      Math.cos(angle) * burst * 22,
      Math.sin(angle) * burst * 22,
      3 * (1 - burst),
    );
  }
}
