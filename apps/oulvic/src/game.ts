import { createBot } from '@arcade/oulvic-rules/bot';
import { rulebook } from '@arcade/oulvic-rules/rulebook';
import { html, type Game } from '@arcade/shell';
import * as v from 'valibot';
import { controls } from './controls';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { Oulvic } from './types';
import { createView } from './view/view';

export const game: Game<Oulvic> = {
  rulebook,
  pace: 'frames',
  text: { en, fr },
  options: v.object({}),
  setupFor: (mode) => ({ mode }),
  summary: ({ level, score }, text) => `${text.level} ${level} · ${text.score} ${score}`,
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  createDemoBot: createBot,
  fanfare: effects.levelUp,
  panels: {
    title: ({ widgets, text }) =>
      html`${widgets.nameField()}
        <p class="soft credits">${text.credits}</p>`,
  },
};
