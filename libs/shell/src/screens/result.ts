import { packRecording, type Recording } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { boardTable } from './board-table';
import { stakes } from './briefing';
import { button, nameField, primary } from './fields';
import { ICONS } from './icons';
import { scoreText } from './scores';

export function resultScreen<G extends GameTypes>(shell: Shell<G>): TemplateResult | undefined {
  const { game, host, director, exchange, menu, profile } = shell;
  const { play, standing } = director;
  const outcome = play?.run.outcome;
  if (!play || !outcome) return undefined;
  const { text, records } = profile;
  const { state, recording } = play.run;
  const isRanked = records.isRanked(director.mode, state, outcome);
  const { hasTriumphed } = director;
  const isRecord = hasTriumphed && standing?.isRecord === true;
  const target = play.rival?.result?.score;
  const verdict = game.panels?.verdict?.(host, state);
  const details = game.panels?.result?.(host, state, standing?.progressBefore);

  return html`<div class="columns ${hasTriumphed || outcome.won ? 'triumph' : ''}">
    <div class="stack">
      <h2 id="heading">${outcome.won ? host.text.won : host.text.lost}</h2>
      ${isRanked ? html`<p class="final" data-result>${scoreText(shell, outcome.score)}</p>` : nothing}
      ${verdict ? html`<p class="verdict">${verdict}</p>` : nothing}
      ${isRecord ? html`<p class="record">${text.newRecord}</p>` : nothing}
      ${target !== undefined && hasTriumphed ? html`<p class="stakes">${text.beaten(scoreText(shell, target))}</p>` : stakes(shell)}
      ${primary(host.text.playAgain, () => director.restart())}
      <div class="row links">
        ${button(text.watch, () => exchange.watch(packRecording(recording)), ICONS.play, 'watch')}
        ${button(text.challenge, () => challenge(shell, recording, isRanked), ICONS.share, 'share')}
        ${recording.day ? button(text.daily, () => menu.open('daily'), ICONS.calendar, 'daily') : nothing}
        ${button(text.menu, () => director.showTitle(), ICONS.home, 'menu')}
      </div>
    </div>
    ${details ? html`<div class="stack">${details}</div>` : nothing}
    ${
      isRanked
        ? html`<div class="stack ranks">
            ${standing?.entry ? nameField(host) : nothing}
            ${boardTable(host, { formatScore: (score) => scoreText(shell, score), highlight: standing?.entry })}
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
