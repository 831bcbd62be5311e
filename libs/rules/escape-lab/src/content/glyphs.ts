import { shuffled, type Random } from '@arcade/sim';
import { range } from './compose';

/** Pictures with a short name in each language, so that they can be said aloud. There is one for each digit. */
export const GLYPHS = ['sun', 'moon', 'star', 'key', 'eye', 'drop', 'leaf', 'heart', 'fish', 'bell'] as const;

/** All different. */
export function drawGlyphs(random: Random, count: number): number[] {
  return shuffled(random, range(GLYPHS.length)).slice(0, count);
}
