import type { FlowState, Inbox } from '@arcade/flow';
import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { GameTypes } from '../game';
import type { ShellText } from '../text/en';
import { button } from './fields';

export function countdown<G extends GameTypes>(state: FlowState<G>): unknown {
  if (state.name !== 'countdown') return nothing;
  return html`<p class="countdown" role="timer" translate="no">
    ${keyed(state.left, html`<b>${state.left}</b>`)}
  </p>`;
}

/** Shown while a link or a file takes more than a moment to check. */
export function checkProgress<G extends GameTypes>(
  inbox: Pick<Inbox<G>, 'progress' | 'cancel'>,
  text: ShellText,
): unknown {
  const share = inbox.progress.value;
  if (share === undefined) return nothing;
  const percent = Math.round(share * 100);
  return html`<div class="checking">
    <span id="checking">${text.checking}</span>
    <i role="progressbar" aria-labelledby="checking" aria-valuenow=${percent} style="--fill:${percent}%"></i>
    ${button(text.cancel, () => inbox.cancel(), undefined, 'cancel')}
  </div>`;
}
