import { keyOf, type Row } from '@arcade/scores';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Words } from '../words';

interface Extras {
  highlight?: Row;
  /** More cells at the end of a row. */
  trailing?: (row: Row) => TemplateResult;
}

export function boardTable<G extends GameTypes>(
  words: Words<G>,
  mode: string,
  rows: Row[],
  { highlight, trailing }: Extras = {},
): TemplateResult {
  const text = words.shell;
  if (rows.length === 0) return html`<p class="soft">${text.noScores}</p>`;
  return html`<ol class="board" aria-label=${text.pages.scores}>
    ${rows.map(
      (row) =>
        html`<li aria-current=${highlight !== undefined && keyOf(row) === keyOf(highlight)}>
          <bdi translate="no">${row.username}</bdi>
          ${row.slowed ? html`<small>${text.slowed}</small>` : nothing}
          <b translate="no">${words.score(mode, row.score)}</b>
          ${trailing?.(row)}
        </li>`,
    )}
  </ol>`;
}
