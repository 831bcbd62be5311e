import type { Game } from '@arcade/shell';
import { createBot } from '@arcade/tetris-rules/bot';
import { createRivalBot } from '@arcade/tetris-rules/rival-bot';
import { rivalAt } from '@arcade/tetris-rules/rivals';
import { rulebook } from '@arcade/tetris-rules/rulebook';
import { controls } from './controls';
import { chosenRung } from './ladder';
import { handlingOf, optionsSchema } from './options';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import { chooseInBackground } from './thinking/background';
import type { Tetris } from './types';
import { panels } from './menus/panels';
import { summary } from './menus/results';
import { createView } from './view/view';

const DEMO_TICKS_PER_INPUT = 4;

export const game: Game<Tetris> = {
  rulebook,
  pace: 'frames',
  text: { en, fr },
  options: optionsSchema,
  setupFor: (mode, options, _language, awards) => ({
    mode,
    level: options.level,
    handling: handlingOf(options),
    ...(mode === 'versus' && { strength: options.strength }),
    ...(mode === 'ladder' && { rung: chosenRung(options, awards) }),
    ...(mode === 'duel' && { handicap: options.handicap }),
  }),
  lessonStep: ({ lesson }) => lesson?.step,
  summary,
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  // The rules refuse it unless the player has changed their handling.
  automaticCommand: (_state, options) => handlingOf(options),
  createOpponent: ({ rung }) => createRivalBot(rivalAt(rung), chooseInBackground),
  createDemoBot: () => createBot(DEMO_TICKS_PER_INPUT),
  fanfare: effects.record,
  panels,
};
