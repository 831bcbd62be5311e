import type { Profile } from '@arcade/profile';
import type { Row } from '@arcade/scores';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Transfers } from '../transfers';
import { boardTable } from './board-table';
import { tool } from './fields';
import { ICONS } from './icons';
import { modeChoice, type ModeParts } from './title';

export interface ScoresParts<G extends GameTypes> extends ModeParts<G> {
  profile: Pick<Profile<G>, 'rulebook' | 'settings' | 'results'>;
  transfers: Pick<Transfers<G>, 'watch'>;
}

/** The top ten, and folded away below it every score that was once among them. */
export function scoresPage<G extends GameTypes>(parts: ScoresParts<G>): TemplateResult {
  const {
    flow: { mode },
    profile: { results, rulebook },
    words,
    transfers,
  } = parts;
  const text = words.shell;
  const board = results.board(mode);
  const others = board.belowTopTen();
  const trailing = (row: Row): TemplateResult =>
    html`<time>${words.date(row.date)}</time>
      ${results.replays.has(row) ? tool(`${text.watch} ${row.username}`, ICONS.play, () => transfers.watch(results.replays.of(row))) : html`<i></i>`}`;
  return html`${modeChoice(
    parts,
    rulebook.modes.filter(({ hasBoard }) => hasBoard !== false),
  )}
  ${boardTable(words, mode, board.topTen(), { trailing })}
  ${
    others.length > 0
      ? html`<details class="more-scores">
          <summary>${text.moreScores(others.length)}</summary>
          ${boardTable(words, mode, others, { trailing })}
        </details>`
      : nothing
  }`;
}
