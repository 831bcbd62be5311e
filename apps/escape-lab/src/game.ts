import { STATIONS } from '@arcade/escape-lab-rules/content/room';
import { rulebook } from '@arcade/escape-lab-rules/rulebook';
import { levelNumeral } from '@arcade/escape-lab-rules/times';
import type { Game } from '@arcade/shell';
import { controls } from './controls';
import { optionsSchema } from './options';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { EscapeLab } from './types';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<EscapeLab> = {
  rulebook,
  pace: 'clock',
  text: { en, fr },
  options: optionsSchema,
  setupFor: (mode, { timed, level }) => (mode === 'classic' ? { mode, timed } : { mode, timed, level }),
  summary: (state, { classic }) =>
    state.mode === 'classic'
      ? `${classic.puzzle} ${state.puzzle}/3`
      : `${levelNumeral(state.level)} · ${classic.solved} ${state.solved.length}/${STATIONS.length}`,
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  fanfare: effects.record,
  panels,
};
