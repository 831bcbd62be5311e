import { item } from '@arcade/sim';
import type { Spin } from './rotation';
import { POINTS } from './tuning';

/** What a piece achieved as it locked. */
export interface Feat {
  lines: number;
  spin: Spin;
  /** A difficult clear that follows another. */
  backToBack: boolean;
  /** How many pieces in a row cleared lines before this one. */
  combo: number;
  perfect: boolean;
}

export function isDifficult({ lines, spin }: Pick<Feat, 'lines' | 'spin'>): boolean {
  return lines === 4 || (lines > 0 && spin !== 'none');
}

export function pointsFor({ lines, spin, backToBack, combo, perfect }: Feat, level: number): number {
  const clear = (item(POINTS[spin], lines) * (backToBack ? 3 : 2)) / 2;
  const perfectBonus =
    backToBack && lines === 4 ? POINTS.perfectBackToBackTetris : item(POINTS.perfect, lines);
  return (clear + combo * POINTS.combo + (perfect ? perfectBonus : 0)) * level;
}
