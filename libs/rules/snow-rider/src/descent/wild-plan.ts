import { pick, randomBelow, shuffled, type Random } from '@arcade/sim';
import { MOUNTAINS, type Plan } from '../content/courses';
import type { Part, PlannedPart } from './parts';
import { SECRETS } from './tuning';

const HEADLINERS: readonly Part[] = ['cave', 'train', 'bridge', 'fork', 'turns', 'crests', 'gusts'];
const HIDING: readonly Part[] = ['ramp', 'bigAir', 'rail', 'nook', 'drop'];
const POWERS: readonly Part[] = ['magnet', 'shield', 'rocket'];
const FILLERS: readonly Part[] = [
  'slalom',
  'gates',
  'funnel',
  'thicket',
  'stumpWall',
  'crevasse',
  'snowballs',
  'pads',
];

/** A course drawn by lot: three set pieces, a power-up, places for tricks, and in one of three an avalanche. */
export function wildPlan(random: Random): Plan {
  const parts: PlannedPart[] = shuffled(random, [
    ...shuffled(random, HEADLINERS).slice(0, 3),
    ...shuffled(random, HIDING).map((part, index): PlannedPart => (index < SECRETS ? `${part}*` : part)),
    pick(random, POWERS),
  ]);
  if (randomBelow(random, 3) === 0) parts.splice(-4, 0, 'avalanche');
  return {
    mountain: randomBelow(random, MOUNTAINS.length),
    zone: pick(random, ['slope', 'forest', 'canyon', 'village', 'glacier'] as const),
    hour: randomBelow(random, 7) / 2,
    difficulty: 0.4,
    parts,
    filler: shuffled(random, FILLERS),
  };
}
