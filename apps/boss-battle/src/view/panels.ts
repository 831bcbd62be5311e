import { button, choice, html, nothing, type Panels, type TemplateResult } from '@arcade/shell';
import { STYLES } from '../content/moves';
import { launchDialogs } from '../dialogs/launch';
import { missedAnswer } from '../narration';
import { PACES } from '../options';
import { ROLES } from '../rules/fight';
import { DIFFICULTIES } from '../rules/tuning';
import { fill } from '../text/fill';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { heroCreation } from './hero-creation';
import { describeMove } from './omens';

export const panels: Panels<BossBattle> = {
  title(host) {
    const { text, options, setOptions } = host;
    return host.mode === 'legend'
      ? html`<div class="modes">
          ${choice(
            text.difficulty,
            DIFFICULTIES.map((each) => [each, text.difficulties[each]] as const),
            options.difficulty,
            (difficulty) => setOptions({ difficulty }),
          )}
        </div>`
      : button(text.dialogs.play, () => launchDialogs(host), GLYPHS.dialogs, 'dialogs');
  },

  setup: heroCreation,

  pause({ text }, { fight, campaign }) {
    const entry = (name: string, effect: string): TemplateResult => html`<p><b>${name}</b> ${effect}</p>`;
    const moves = campaign ? [...new Set(STYLES[fight.boss.id].deck)] : [];
    return html`<div class="soft lore">
      <p>${text.stanceRules} ${campaign && text.guardRules}</p>
      ${ROLES.map((role) => entry(text.roles[role], text.talents[role]))}
      ${fight.relics.map((relic) => entry(...text.relics[relic]))}
      ${moves.map((move) => entry(text.moves[move][0], describeMove(move, fight.boss.attack, text)))}
    </div>`;
  },

  result({ text }, state) {
    const { boss, round } = state.fight;
    const voice = text.bosses[boss.id];
    return html`<p class="soft">
      ${fill(text.round, { n: round })} · ${state.phase === 'won' ? voice.beaten : voice.triumph}
      ${missedAnswer(state, text)} ${state.campaign && state.phase === 'won' ? text.epilogue : ''}
      ${state.campaign?.isRewound ? text.offTheBoards : ''}
    </p>`;
  },

  tools({ screen, text, options: { pace }, setOptions }) {
    const faster = (): void => setOptions({ pace: PACES[PACES.indexOf(pace) + 1] ?? 1 });
    return html`${screen === 'playing' ? html`<button class="tool" name="pace" title=${text.pace} aria-label="${text.pace} ×${pace}" @click=${faster}>×${pace}</button>` : nothing}`;
  },
};
