import { attackFor } from '@arcade/tetris-rules/garbage';
import type { Feat } from '@arcade/tetris-rules/scoring';

/** That of a perfect clear, or of the end of a long combo. */
const HEAVIEST = 8;

/** How much a clear should be felt, from 0 to 1. Picture, sound and vibration all follow it. */
export function weightOf(feat: Feat): number {
  return Math.min(1, (attackFor(feat) + feat.combo / 3 + feat.lines / 4) / HEAVIEST);
}
