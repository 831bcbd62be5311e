import { item } from '@arcade/sim';
import type { Kind } from './things';
import { ZONE_LENGTH } from './tuning';

const ZONES = ['slope', 'forest', 'canyon', 'village'] as const;
export type Zone = (typeof ZONES)[number] | 'glacier';

/** What stands on the track in each kind of scenery. */
export const OBSTACLES: Record<Zone, readonly Kind[]> = {
  slope: ['fir', 'fir', 'snowman', 'boulder', 'stump'],
  forest: ['fir', 'fir', 'fir', 'stump', 'stump', 'boulder'],
  canyon: ['boulder', 'boulder', 'boulder', 'stone', 'stone', 'fir'],
  glacier: ['icicle', 'icicle', 'icicle', 'boulder', 'stone'],
  village: ['snowman', 'snowman', 'snowman', 'fir', 'stump'],
};

export function zoneAt(z: number): Zone {
  return item(ZONES, Math.floor(Math.max(0, z) / ZONE_LENGTH) % ZONES.length);
}
