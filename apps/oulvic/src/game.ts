import { html, nameField, type Game } from '@arcade/shell';
import * as v from 'valibot';
import { createBot } from './bot';
import { controls } from './controls';
import { rules } from './rules/rules';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { Oulvic } from './types';
import { createView } from './view/view';

export const game: Game<Oulvic> = {
  rules,
  pace: 'frames',
  // The original game's key, so that its scores show up here.
  modes: [{ id: 'classic', boardKey: 'pacmanScores' }, { id: 'frenzy' }],
  dailyMode: 'classic',
  text: { en, fr },
  defaultName: 'Anonyme',
  options: v.object({}),
  setupFor: ({ mode }) => ({ mode }),
  controls,
  createView,
  createSoundtrack,
  createDemoBot: createBot,
  fanfare: effects.levelUp,
  panels: {
    title: (host) =>
      html`${nameField(host)}
        <p class="soft credits">${host.text.credits}</p>`,
  },
};
