import { gaugeCommand } from '@arcade/boss-battle-rules/advice';
import { lessonStepOf } from '@arcade/boss-battle-rules/quest/lesson';
import { rulebook } from '@arcade/boss-battle-rules/rulebook';
import { isQuest } from '@arcade/boss-battle-rules/rules';
import type { Game } from '@arcade/shell';
import { controls } from './controls';
import { summaryOf } from './narration';
import { optionsSchema, setupFor } from './options';
import { createPresenter } from './presenter';
import { progressOf } from './quest/words';
import { solveInBackground } from './solver/background-solver';
import { effects } from './sounds';
import { en } from './text/en';
import { fr } from './text/fr';
import type { BossBattle } from './types';
import { createPanels } from './view/panels';

/** `openDialogs` starts a game in the browser's pop-up dialogs. */
export function createGame(openDialogs: () => void): Game<BossBattle> {
  return {
    rulebook,
    pace: 'turns',
    text: { en, fr },
    options: optionsSchema,
    setupFor,
    summary: (state, text) => (isQuest(state) ? progressOf(state, text) : summaryOf(state.fight, text)),
    hasSetup: (mode) => mode !== 'puzzle' && mode !== 'lesson',
    lessonStep: (state) => (isQuest(state) ? lessonStepOf(state) : undefined),
    controls,
    present: (host) => [createPresenter(host)],
    automaticCommand: (state) => (isQuest(state) ? undefined : gaugeCommand(state, solveInBackground)),
    fanfare: effects.victory,
    panels: createPanels(openDialogs),
  };
}
