import type { Profile } from '@arcade/profile';
import type { Row } from '@arcade/scores';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Game, GameTypes, Host } from '../game';
import type { Transfers } from '../transfers';
import { boardTable } from './board-table';
import { tool } from './fields';
import { ICONS } from './icons';
import { modeChoice, type ModeParts } from './title';

export interface ScoresParts<G extends GameTypes> extends ModeParts<G> {
  profile: Pick<Profile<G>, 'rulebook' | 'settings' | 'results'>;
  game: Pick<Game<G>, 'panels'>;
  host: Host<G>;
  transfers: Pick<Transfers<G>, 'watch'>;
}

/** The top ten, and folded away below it every score that was once among them. */
export function scoresPage<G extends GameTypes>(parts: ScoresParts<G>): TemplateResult {
  const {
    flow: { mode, board: boardName },
    game,
    host,
    profile: { results, rulebook },
    words,
    transfers,
  } = parts;
  const text = words.shell;
  const board = results.board(boardName);
  const others = board.belowTopTen();
  const trailing = (row: Row): TemplateResult =>
    html`<time>${words.date(row.date)}</time>
      ${results.replays.has(row) ? tool(`${text.watch} ${row.username}`, ICONS.play, () => transfers.watch(results.replays.of(row))) : html`<i></i>`}`;
  return html`${modeChoice(
    parts,
    rulebook.modes.filter(({ hasBoard }) => hasBoard !== false),
  )}
  ${boardName === mode ? nothing : game.panels?.track?.(host)}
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
