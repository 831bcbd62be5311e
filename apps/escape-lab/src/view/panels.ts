import { html, icon, ICONS, nothing, toggle, type Host, type Panels } from '@arcade/shell';
import { isRanked } from '../rules/rules';
import { formatTicks } from '../times';
import type { EscapeLab } from '../types';

/** A new run replaces the old one whole, timer included, whatever the screen. */
function resetGame(host: Host<EscapeLab>): void {
  host.restart();
}

export const panels: Panels<EscapeLab> = {
  title: ({ text, options, setOptions }) =>
    toggle(text.untimed, !options.timed, (untimed) => setOptions({ timed: !untimed })),

  result: ({ text }, state) => html`
    <p class="ending">${state.escaped ? text.classic.victory : text.sealed}</p>
    ${state.escaped && !isRanked(state) ? html`<p>${text.timeTaken} <b>${formatTicks(state.timer.elapsed)}</b></p>` : nothing}
  `,

  tools: (host) => html`
    <button id="reset" class="tool" aria-label=${host.text.reset} title="F2" @click=${() => resetGame(host)}>
      ${icon(ICONS.restart)}<span>${host.text.reset}</span>
    </button>
  `,
};
