import type { Game } from '@arcade/shell';
import { integer } from '@arcade/sim';
import * as v from 'valibot';
import { SLEDS } from './content/sleds';
import { controls } from './controls';
import { progress } from './progress';
import { rules } from './rules/rules';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { SnowRider } from './types';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<SnowRider> = {
  rules,
  pace: 'frames',
  modes: [{ id: 'classic' }, { id: 'expedition' }],
  dailyMode: 'classic',
  text: { en, fr },
  options: v.object({ sled: v.fallback(integer(0, SLEDS.length - 1), 0) }),
  progress,
  setupFor: ({ mode }) => ({ mode }),
  controls,
  createView,
  createSoundtrack,
  panels,
};
