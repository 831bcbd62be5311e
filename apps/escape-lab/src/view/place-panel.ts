import { html, ICONS, nothing, tool, type TemplateResult } from '@arcade/shell';
import { keyed } from 'lit-html/directives/keyed.js';
import { STEP_BACK } from '@arcade/escape-lab-rules/commands';
import { MISTAKE_SECONDS } from '@arcade/escape-lab-rules/tuning';
import type { Visit } from '@arcade/escape-lab-rules/visit';
import type { Text } from '../text/en';
import { placeName } from '../text/hint-sentences';
import type { Context } from './context';

export interface PanelParts {
  kind: string;
  /** Beside the name. */
  action?: unknown;
  body: unknown;
}

/** The place that the player is standing at. A panel of another kind is a new one, and takes the focus. */
export function placePanel(
  { text, send }: Context,
  { at }: Visit,
  { kind, action, body }: PanelParts,
): unknown {
  return keyed(
    `${at} ${kind}`,
    html`<section class="puzzle ${kind}" tabindex="-1" aria-labelledby="place" data-current=${at}>
      <header>
        ${tool(text.actions.back, ICONS.back, () => send(STEP_BACK), 'room')}
        <h2 id="place">${placeName(text, at)}</h2>
        ${action ?? nothing}
      </header>
      ${body}
    </section>`,
  );
}

export function wrongMessage({ protocol, lamp }: Text, { at, lamps }: Visit): TemplateResult {
  const lit = at === 'power' ? lamps.map((isLit, index) => `${index + 1} ${lamp(isLit)}`) : [];
  return html`<p class="bad">
    ${protocol.wrong(MISTAKE_SECONDS)} <span class="unseen">${lit.join(', ')}</span>
  </p>`;
}
