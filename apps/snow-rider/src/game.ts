import type { Game } from '@arcade/shell';
import { integer } from '@arcade/sim';
import { rulebook } from '@arcade/snow-rider-rules/rulebook';
import * as v from 'valibot';
import { controls } from './controls';
import { SLEDS } from './sleds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { SnowRider } from './types';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<SnowRider> = {
  rulebook,
  pace: 'frames',
  text: { en, fr },
  options: v.object({ sled: v.fallback(integer(0, SLEDS.length - 1), 0) }),
  setupFor: (mode) => ({ mode }),
  summary: ({ sled }) => `${Math.floor(sled.z)} m`,
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  panels,
};
