import { gaugeCommand } from '@arcade/boss-battle-rules/advice';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { rulebook } from '@arcade/boss-battle-rules/rulebook';
import type { Game } from '@arcade/shell';
import { controls } from './controls';
import { optionsSchema, setupFor } from './options';
import { solveInBackground } from './solver/background-solver';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import { createTimeline } from './timeline';
import type { BossBattle } from './types';
import { createPanels } from './view/panels';
import { createView } from './view/view';

/** `openDialogs` starts a game in the browser's pop-up dialogs. */
export function createGame(openDialogs: () => void): Game<BossBattle> {
  return {
    rulebook,
    pace: 'turns',
    text: { en, fr },
    options: optionsSchema,
    setupFor,
    summary: ({ fight }, text) => `${BOSSES[fight.boss.id].name} · ${text.round({ n: fight.round })}`,
    controls,
    present: (host) => [
      createTimeline(host, (skip) => [createView(host, skip), createSoundtrack(host.speaker)]),
    ],
    automaticCommand: (state) => gaugeCommand(state, solveInBackground),
    fanfare: effects.victory,
    panels: createPanels(openDialogs),
  };
}
