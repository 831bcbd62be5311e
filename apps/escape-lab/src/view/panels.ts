import { button, choice, html, ICONS, nothing, toggle, type Panels } from '@arcade/shell';
import { levelSchema } from '../rules/protocol-state';
import { isRanked } from '../rules/rules';
import { formatTicks, levelNumeral } from '../times';
import type { EscapeLab } from '../types';
import { resetButton } from './reset';

export const panels: Panels<EscapeLab> = {
  title({ text, mode, options, setOptions }) {
    const levels = levelSchema.options.map(
      (level) => [level, `${levelNumeral(level)} ${text.protocol.levels[level - 1] ?? ''}`] as const,
    );
    return html`
      ${
        mode === 'protocol'
          ? html`<p class="about" aria-hidden="true">${text.protocol.level}</p>
              <div class="modes">
                ${choice(text.protocol.level, levels, options.level, (level) => setOptions({ level }))}
              </div>`
          : nothing
      }
      ${toggle(text.untimed, !options.timed, (untimed) => setOptions({ timed: !untimed }))}
    `;
  },

  result({ text, followUp }, state) {
    const { protocol } = text;
    const isProtocol = state.mode === 'protocol';
    if (!state.escaped) {
      const playOn = (): void => {
        if (isProtocol) followUp({ mode: 'protocol', level: state.level, timed: false, overtime: state });
      };
      return html`<p class="ending">${text.sealed}</p>
        ${isProtocol ? button(protocol.playOn, playOn, ICONS.plus, 'overtime') : nothing}`;
    }
    return html`<p class="ending">${isProtocol ? protocol.ending : text.classic.victory}</p>
      ${isRanked(state) ? nothing : html`<p>${text.timeTaken} <b>${formatTicks(state.timer.elapsed)}</b></p>`}
      ${isProtocol ? html`<p class="soft">${protocol.tally(state.hints.length, state.mistakes)}</p>` : nothing}`;
  },

  tools: resetButton,
};
