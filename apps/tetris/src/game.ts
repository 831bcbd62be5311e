import type { Game } from '@arcade/shell';
import { createBot } from '@arcade/tetris-rules/bot';
import { rulebook } from '@arcade/tetris-rules/rulebook';
import { controls } from './controls';
import { optionsSchema } from './options';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { Tetris } from './types';
import { panels } from './view/panels';
import { summary } from './view/results';
import { createView } from './view/view';

const DEMO_TICKS_PER_INPUT = 4;

export const game: Game<Tetris> = {
  rulebook,
  pace: 'frames',
  text: { en, fr },
  options: optionsSchema,
  setupFor: (mode, { level, strength }) => ({ mode, level, strength }),
  summary,
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  // The rules refuse it unless the player has changed their handling.
  automaticCommand: (_state, { das, arr, softDrop }) => ({ das, arr, softDrop }),
  createDemoBot: () => createBot(DEMO_TICKS_PER_INPUT),
  fanfare: effects.record,
  panels,
};
