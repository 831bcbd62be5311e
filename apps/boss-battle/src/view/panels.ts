import { button, choice, figures, html, nothing, type Panels, type TemplateResult } from '@arcade/shell';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { STYLES } from '@arcade/boss-battle-rules/content/moves';
import { missedAnswer } from '../narration';
import { PACES } from '../options';
import { partyHealth, ROLES } from '@arcade/boss-battle-rules/fight';
import { DIFFICULTIES } from '@arcade/boss-battle-rules/tuning';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { heroCreation } from './hero-creation';
import { describeMove } from './intents';

export const createPanels = (openDialogs: () => void): Panels<BossBattle> => ({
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
      : button(text.dialogs.play, openDialogs, GLYPHS.dialogs, 'dialogs');
  },

  setup: heroCreation,

  pause({ text }, { state: { fight, campaign } }) {
    const entry = (name: string, effect: string): TemplateResult => html`<p><b>${name}</b> ${effect}</p>`;
    const moves = campaign ? [...new Set(STYLES[fight.boss.id].deck)] : [];
    return html`<div class="soft lore">
      <p>${text.stanceRules} ${campaign && text.guardRules}</p>
      ${ROLES.map((role) => entry(text.roles[role], text.talents[role]))}
      ${fight.relics.map((relic) => entry(...text.relics[relic]))}
      ${moves.map((move) => entry(text.moves[move][0], describeMove(move, fight.boss.attack, text)))}
    </div>`;
  },

  verdict({ text }, state) {
    const voice = text.bosses[state.fight.boss.id];
    if (state.phase !== 'won') return `${voice.triumph} ${missedAnswer(state, text)}`;
    return state.campaign ? text.epilogue : voice.beaten;
  },

  result({ text }, { state: { fight, campaign } }) {
    return html`${figures([
      [text.lastRound, fight.round],
      [BOSSES[fight.boss.id].name, `${fight.boss.health}/${fight.boss.maxHealth}`],
      [text.healthLeft, partyHealth(fight)],
    ])}
    ${campaign?.isRewound ? html`<p class="soft">${text.offTheBoards}</p>` : nothing}`;
  },

  tools({ screen, text, options: { pace }, setOptions }) {
    const faster = (): void => setOptions({ pace: PACES[PACES.indexOf(pace) + 1] ?? 1 });
    return html`${screen === 'playing' ? html`<button class="tool" name="pace" title=${text.pace} aria-label="${text.pace} ×${pace}" @click=${faster}>×${pace}</button>` : nothing}`;
  },
});
