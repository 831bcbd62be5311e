import { button, choice, figures, html, icon, ICONS, nothing, toggle, type Panels } from '@arcade/shell';
import { levelSchema } from '@arcade/escape-lab-rules/protocol-state';
import { formatTicks, levelNumeral } from '@arcade/escape-lab-rules/times';
import type { EscapeLab } from '../types';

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

  verdict({ text }, { mode, escaped }) {
    if (!escaped) return text.sealed;
    return mode === 'protocol' ? text.protocol.ending : text.classic.victory;
  },

  result({ text, language, restart }, { state }) {
    const { protocol } = text;
    const time = [text.timeTaken, formatTicks(state.timer.elapsed, language)] as const;
    if (state.mode === 'classic')
      return figures([time, [text.classic.solved, `${state.escaped ? 3 : state.puzzle - 1}/3`]]);
    const playOn = (): void =>
      restart({ mode: 'protocol', level: state.level, timed: false, overtime: state });
    return html`${figures([time, [protocol.hints, state.hints.length], [protocol.mistakes, state.mistakes]])}
    ${state.escaped ? nothing : button(protocol.playOn, playOn, ICONS.plus, 'overtime')}`;
  },

  // A new run replaces the old one whole, timer included. A stray tap must not do that to a long one.
  tools: ({ text, screen, mode, device, restart: resetGame }) =>
    html`<button
      id="reset"
      class="tool"
      ?hidden=${screen === 'title' || (screen === 'playing' && mode === 'protocol' && device === 'touch')}
      aria-label=${text.reset}
      title="F2"
      @click=${() => resetGame()}
    >
      ${icon(ICONS.restart)}<span>${text.reset}</span>
    </button>`,
};
