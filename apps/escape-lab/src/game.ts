import { stationsOf } from '@arcade/escape-lab-rules/chapter-state';
import { STATIONS } from '@arcade/escape-lab-rules/content/room';
import { rulebook } from '@arcade/escape-lab-rules/rulebook';
import { isChapter } from '@arcade/escape-lab-rules/rules';
import { levelNumeral } from '@arcade/escape-lab-rules/times';
import type { Game } from '@arcade/shell';
import { controls } from './controls';
import { HOST_WING } from './invitation';
import { optionsSchema } from './options';
import { effects } from './sounds';
import { createSoundtrack } from './soundtrack';
import { en } from './text/en';
import { fr } from './text/fr';
import type { EscapeLab } from './types';
import { groupedCode } from './view/chapter/duo';
import { panels } from './view/panels';
import { createView } from './view/view';

export const game: Game<EscapeLab> = {
  rulebook,
  pace: 'clock',
  text: { en, fr },
  options: optionsSchema,
  setupFor(mode, { timed, level, site }) {
    if (mode === 'classic') return { mode, timed };
    return mode === 'duo' ? { mode, level, site, wing: HOST_WING } : { mode, timed, level, site };
  },
  summary(state, { classic, chapter }) {
    if (state.mode === 'classic') return `${classic.puzzle} ${state.puzzle}/3`;
    const [stations, place] = isChapter(state)
      ? [stationsOf(state), state.duo ? groupedCode(state.duo.code) : chapter.sites[state.plan.site].name]
      : [STATIONS, chapter.sites.lab.name];
    return `${place} · ${levelNumeral(state.level)} · ${classic.solved} ${state.solved.length}/${stations.length}`;
  },
  controls,
  present: (host) => [createView(host), createSoundtrack(host.speaker)],
  fanfare: effects.record,
  panels,
};
