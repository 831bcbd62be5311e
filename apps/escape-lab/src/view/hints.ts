import { deliberate, html, type TemplateResult } from '@arcade/shell';
import { guard } from 'lit-html/directives/guard.js';
import { tierSchema, type Tier } from '@arcade/escape-lab-rules/commands';
import type { Kind } from '@arcade/escape-lab-rules/content/devices';
import { HINT_SECONDS } from '@arcade/escape-lab-rules/tuning';
import type { Hint, Visit } from '@arcade/escape-lab-rules/visit';
import { hintSentence } from '../text/hint-sentences';
import type { Context } from './context';

/** Enter on a hint that is being read tests nothing. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

/** The three hints to buy at a station, and those already bought. */
export function hintCounter(
  { text, send }: Context,
  state: Visit,
  station: Kind,
  offered: (tier: Tier) => Hint | undefined,
): TemplateResult {
  const told = state.hints.filter((hint) => hint.station === station);
  return html`<div class="row tiers">
      ${tierSchema.options.map(
        (hint) =>
          html`<button
            name=${hint}
            ${deliberate()}
            ?disabled=${!offered(hint)}
            @click=${() => send({ hint })}
          >
            ${text.protocol.tiers[hint]}
            <small>${state.timer.limit === null ? '+' : '−'}${HINT_SECONDS[hint]} s</small>
          </button>`,
      )}
    </div>
    <div class="told" role="log" @keydown=${holdEnter}>
      ${told.map((hint) => guard([hint, text], () => html`<p tabindex="0">${hintSentence(text, state.room, hint)}</p>`))}
    </div>`;
}
