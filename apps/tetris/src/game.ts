import type { Game } from '@arcade/shell';
import { controls } from './controls';
import { optionsSchema } from './options';
import { rules } from './rules/rules';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { Tetris } from './types';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<Tetris> = {
  rules,
  pace: 'frames',
  modes: [{ id: 'classic' }],
  dailyMode: 'classic',
  text: { en, fr },
  options: optionsSchema,
  setupFor: ({ mode, options, daily, rival }) => rival ?? { mode, level: daily ? 1 : options.level },
  controls,
  createView,
  createSoundtrack,
  fanfare: effects.record,
  panels,
};
