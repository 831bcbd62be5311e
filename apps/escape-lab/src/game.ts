import type { Game } from '@arcade/shell';
import { controls } from './controls';
import { optionsSchema } from './options';
import { isRanked, rules } from './rules/rules';
import { DAILY_LEVEL } from './rules/tuning';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import { formatScore } from './times';
import type { EscapeLab } from './types';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<EscapeLab> = {
  rules,
  pace: 'clock',
  modes: [
    { id: 'classic', isRanked, formatScore },
    { id: 'protocol', isRanked, formatScore },
  ],
  dailyMode: 'protocol',
  text: { en, fr },
  options: optionsSchema,
  setupFor({ mode, options, daily, rival }) {
    const timed = daily || rival?.timed === true || options.timed;
    if (mode === 'classic') return { mode, timed };
    return {
      mode,
      timed,
      level: rival?.mode === 'protocol' ? rival.level : daily ? DAILY_LEVEL : options.level,
    };
  },
  controls,
  createView,
  createSoundtrack,
  fanfare: effects.record,
  panels,
};
