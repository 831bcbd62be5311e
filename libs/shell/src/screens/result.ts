import type { Attempt, Flow } from '@arcade/flow';
import type { Profile, Standing } from '@arcade/profile';
import { hasScore, identityOf, leadOf, modeOf, packRecording, type Rulebook } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Game, GameTypes, Host } from '../game';
import type { Transfers } from '../transfers';
import type { Words } from '../words';
import { boardTable } from './board-table';
import { stakes, targetOf } from './briefing';
import { duelOutcome } from './duel';
import { button, primary } from './fields';
import { ICONS } from './icons';
import { nameField } from './name-field';

export interface ResultParts<G extends GameTypes> {
  game: Pick<Game<G>, 'panels'>;
  flow: Pick<Flow<G>, 'state' | 'mode' | 'board' | 'restart' | 'open' | 'showTitle'>;
  profile: Profile<G>;
  host: Host<G>;
  words: Words<G>;
  transfers: Pick<Transfers<G>, 'challenge' | 'watch'>;
}

/** The run beat its rival or, with none, set a record. */
export function hasTriumphed<G extends GameTypes>(
  rulebook: Rulebook<G>,
  { run, outcome, isRanked, isRecord }: Standing<G>,
): boolean {
  const target = run.rival?.result?.score;
  if (target === undefined) return isRecord;
  return isRanked && leadOf(modeOf(rulebook, run.recording.setup.mode), outcome.score, target) > 0;
}

export function resultScreen<G extends GameTypes>(
  parts: ResultParts<G>,
  { request }: Attempt<G>,
  standing: Standing<G>,
): TemplateResult {
  const { game, flow, profile, host, words, transfers } = parts;
  const { run, outcome, isRanked, isRecord, isLate, row } = standing;
  const { state, recording, rival } = run;
  const { mode } = request;
  const { day, practice, slowed = false } = recording;
  const text = words.shell;
  const isTriumph = hasTriumphed(profile.rulebook, standing);
  const rules = modeOf(profile.rulebook, mode);
  const onward = game.panels?.onward?.(host, run);
  const friends = rival && !request.isDaily && !profile.isFinished(rival) ? rival : undefined;
  const verdict = game.panels?.verdict?.(host, state);
  const details = game.panels?.result?.(host, run);
  const ownPage = game.panels?.resultPage?.(host, run);
  const board = profile.results.board(flow.board);
  const challenge = (): void =>
    transfers.challenge({
      recording: { ...recording, answers: friends && identityOf(friends) },
      isRanked,
      isOwn: true,
    });

  const comparison = (): unknown => {
    if (friends && !practice)
      return duelOutcome(parts, {
        mode,
        friend: friends.sender,
        mine: isRanked ? outcome.score : undefined,
        theirs: friends.result?.score,
        isSlowed: slowed || friends.slowed === true,
      });
    return rival && isTriumph
      ? html`<p class="stakes">${text.beaten(targetOf(words, rival))}</p>`
      : stakes(words, run);
  };

  return html`<div class="columns ${isTriumph || outcome.won ? 'triumph' : ''}">
    <div class="stack">
      <h2 id="heading">
        ${game.panels?.heading?.(host, run) ?? (outcome.won ? words.game.won : words.game.lost)}
      </h2>
      ${hasScore(rules, state) ? html`<p class="final" data-result translate="no">${words.score(mode, outcome.score)}</p>` : nothing}
      ${verdict ? html`<p class="verdict">${verdict}</p>` : nothing}
      ${isRecord && isTriumph ? html`<p class="record">${slowed ? text.newSlowedRecord : text.newRecord}</p>` : nothing}
      ${comparison()} ${isLate ? html`<p class="soft">${text.lateDaily}</p>` : nothing}
      <div class="row">
        ${onward ? [primary(onward.label, onward.go), button(words.game.playAgain, () => flow.restart(), undefined, 'again')] : primary(words.game.playAgain, () => flow.restart())}
        ${friends ? button(text.answer, challenge, ICONS.share, 'share') : nothing}
      </div>
      <div class="row links">
        ${ownPage ? button(ownPage.name, () => flow.open({ name: 'own' }), ICONS.lens, 'own') : nothing}
        ${button(text.watch, () => transfers.watch(packRecording(recording)), ICONS.play, 'watch')}
        ${friends ? nothing : button(rules.hasBoard === false ? text.send : text.challenge, challenge, ICONS.share, 'share')}
        ${day && !isLate ? button(text.pages.daily, () => flow.open({ name: 'daily', day }), ICONS.calendar, 'daily') : nothing}
        ${button(text.menu, () => flow.showTitle(), ICONS.home, 'menu')}
      </div>
    </div>
    ${details ? html`<div class="stack">${details}</div>` : nothing}
    ${
      isRanked
        ? html`<div class="stack ranks">
            ${row ? nameField(parts) : nothing}
            ${boardTable(words, mode, slowed && !board.isInTopTen(row) ? board.topTenOf(true) : board.topTen(), { highlight: row })}
          </div>`
        : nothing
    }
  </div>`;
}
