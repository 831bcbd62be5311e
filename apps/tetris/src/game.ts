import { formatTime, type Game } from '@arcade/shell';
import { createBot } from './bot';
import { controls } from './controls';
import { optionsSchema } from './options';
import { progress } from './progress';
import { hasWon } from './rules/modes';
import { rules } from './rules/rules';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { Tetris } from './types';

import { panels } from './view/panels';
import { createView } from './view/view';

const RACE = { lowestWins: true, formatScore: formatTime, isRanked: hasWon };
const DEMO_TICKS_PER_INPUT = 4;

export const game: Game<Tetris> = {
  rules,
  pace: 'frames',
  modes: [
    { id: 'classic' },
    { id: 'sprint', ...RACE },
    { id: 'ultra' },
    { id: 'dig', ...RACE },
    { id: 'zen' },
    { id: 'versus', isRanked: hasWon },
  ],
  dailyMode: 'classic',
  text: { en, fr },
  options: optionsSchema,
  setupFor: ({ mode, options, daily, rival }) =>
    rival ?? { mode, level: daily ? 1 : options.level, strength: options.strength },
  progress,
  createDemoBot: () => createBot(DEMO_TICKS_PER_INPUT),
  controls,
  createView,
  createSoundtrack,
  fanfare: effects.record,
  panels,
};
