import { packRecording, type Recording } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { boardTable } from './board-table';
import { button, nameField, primary } from './fields';
import { ICONS } from './icons';
import { scoreText } from './scores';

export function resultScreen<G extends GameTypes>(shell: Shell<G>): TemplateResult | undefined {
  const { game, host, director, exchange, profile } = shell;
  const { play, standing } = director;
  const outcome = play?.run.outcome;
  if (!play || !outcome) return undefined;
  const { text, records } = profile;
  const { state, recording } = play.run;
  const mode = records.mode(director.mode);
  const isRanked = records.isRanked(mode.id, state, outcome);
  const target = play.rival?.result?.score;
  const hasBeaten = isRanked && target !== undefined && records.board(mode.id).beats(outcome.score, target);
  return html`<div class="columns">
    <div class="stack">
      <h2 id="heading">${outcome.won ? host.text.won : host.text.lost}</h2>
      ${isRanked ? html`<p class="final" data-result>${scoreText(shell, outcome.score)}</p>` : nothing}
      ${standing?.isRecord ? html`<p class="record">${text.newRecord}</p>` : nothing}
      ${target === undefined ? nothing : html`<p>${(hasBeaten ? text.beaten : text.toBeat)(scoreText(shell, target))}</p>`}
      ${primary(host.text.playAgain, () => director.restart())}
      <div class="row links">
        ${button(text.watch, () => exchange.watch(packRecording(recording)), ICONS.play, 'watch')}
        ${button(text.challenge, () => challenge(shell, recording, isRanked), ICONS.share, 'share')}
        ${button(text.menu, () => director.showTitle(), ICONS.home, 'menu')}
      </div>
      ${game.panels?.result?.(host, state)}
    </div>
    ${
      isRanked
        ? html`<div class="stack">
            ${standing?.entry ? nameField(host) : nothing}
            ${boardTable(host, { formatScore: mode.formatScore, highlight: standing?.entry })}
          </div>`
        : nothing
    }
  </div>`;
}

export function challenge<G extends GameTypes>(
  shell: Shell<G>,
  recording: Recording<G>,
  isRanked: boolean,
): void {
  const {
    host: { text, shellText },
    exchange,
  } = shell;
  const score = isRanked ? recording.result?.score : undefined;
  void exchange.shareRun(
    recording,
    score === undefined ? text.title : shellText.dare(text.title, scoreText(shell, score)),
  );
}
