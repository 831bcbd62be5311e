import { html, icon, ICONS, type Host, type TemplateResult } from '@arcade/shell';
import type { EscapeLab } from '../types';

const CONFIRM_MS = 5000;

/** Runs while a first press waits for the second. */
let confirmation: number | undefined;

function disarm(host: Host<EscapeLab>): void {
  clearTimeout(confirmation);
  confirmation = undefined;
  host.notify('');
}

/** A new run replaces the old one whole, timer included. It takes two presses if a solved puzzle would be lost. */
function resetGame(host: Host<EscapeLab>): void {
  const isAtStake = host.screen !== 'replay' && host.stage.querySelector('[data-at-stake]') !== null;
  if (isAtStake && confirmation === undefined) {
    confirmation = window.setTimeout(() => disarm(host), CONFIRM_MS);
    host.notify(host.text.confirmReset);
  } else {
    if (confirmation !== undefined) disarm(host);
    host.restart();
  }
}

export function resetButton(host: Host<EscapeLab>): TemplateResult {
  return html`<button
    id="reset"
    class="tool ${confirmation === undefined ? '' : 'armed'}"
    ?hidden=${host.screen === 'title'}
    aria-label=${host.text.reset}
    title="F2"
    @click=${() => resetGame(host)}
  >
    ${icon(ICONS.restart)}<span>${host.text.reset}</span>
  </button>`;
}
