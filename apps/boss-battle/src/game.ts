import type { Game } from '@arcade/shell';
import { prepareReplay } from './advice/background-solver';
import { controls } from './controls';
import { optionsSchema, setupFor } from './options';
import { rules } from './rules/rules';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { BossBattle } from './types';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<BossBattle> = {
  rules,
  pace: 'turns',
  modes: [{ id: 'classic' }, { id: 'legend', isRanked: ({ campaign }) => !campaign?.isRewound }],
  dailyMode: 'legend',
  text: { en, fr },
  options: optionsSchema,
  setupFor,
  prepareReplay,
  controls,
  createView,
  createSoundtrack,
  fanfare: effects.victory,
  panels,
};
