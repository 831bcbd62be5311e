import { button, html, nothing, type Panels } from '@arcade/shell';
import { launchDialogs } from '../dialogs/launch';
import { missedAnswer } from '../narration';
import { PACES } from '../options';
import { ROLES } from '../rules/fight';
import { fill } from '../text/fill';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { musterPanel } from './muster';

export const panels: Panels<BossBattle> = {
  title: (host) => button(host.text.dialogs.play, () => launchDialogs(host), GLYPHS.dialogs, 'dialogs'),

  setup: musterPanel,

  pause: ({ text }) =>
    html`<div class="soft lore">
      <p>${text.stanceRules}</p>
      ${ROLES.map((role) => html`<p><b>${text.roles[role]}</b> ${text.talents[role]}</p>`)}
    </div>`,

  result({ text }, state) {
    const { boss, round } = state.fight;
    const voice = text.bosses[boss.id];
    return html`<p class="soft">
      ${fill(text.round, { n: round })} · ${state.phase === 'won' ? voice.beaten : voice.triumph}
      ${missedAnswer(state, text)}
    </p>`;
  },

  tools({ screen, text, options: { pace }, setOptions }) {
    const faster = (): void => setOptions({ pace: PACES[PACES.indexOf(pace) + 1] ?? 1 });
    return html`${screen === 'playing' ? html`<button class="tool" name="pace" title=${text.pace} aria-label="${text.pace} ×${pace}" @click=${faster}>×${pace}</button>` : nothing}`;
  },
};
