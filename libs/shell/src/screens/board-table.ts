import { isSameRun, type Entry } from '@arcade/scores';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes, Host } from '../game';

export interface BoardExtras {
  formatScore?: (score: number) => string;
  highlight?: Entry;
  /** More cells at the end of a row. */
  trailing?: (entry: Entry) => TemplateResult;
}

/** The top ten of the current mode. */
export function boardTable<G extends GameTypes>(host: Host<G>, extras: BoardExtras = {}): TemplateResult {
  const { formatScore = String, highlight, trailing } = extras;
  const entries = host.topTen();
  const text = host.shellText;
  if (entries.length === 0) return html`<p class="soft">${text.noScores}</p>`;
  return html`<ol class="board" aria-label=${text.scores}>
    ${entries.map(
      (entry) =>
        html`<li aria-current=${highlight !== undefined && isSameRun(entry, highlight)}>
          <bdi>${entry.username}</bdi>
          ${entry.slowed ? html`<small>${text.slowed}</small>` : nothing}
          <b>${formatScore(entry.score)}</b>
          ${trailing?.(entry)}
        </li>`,
    )}
  </ol>`;
}
