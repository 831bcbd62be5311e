import { isSpoiled, type Challenge, type Flow } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import { dailySeed, modeOf } from '@arcade/sim';
import type { ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Game, GameTypes } from '../game';
import { dotted, type Words } from '../words';
import { duelOutcome, tally } from './duel';
import { button, primary, tool } from './fields';
import { ICONS } from './icons';

export interface ChallengeParts<G extends GameTypes> {
  game: Pick<Game<G>, 'summary'>;
  flow: Pick<Flow<G>, 'begin' | 'watch' | 'back'>;
  profile: Profile<G>;
  words: Words<G>;
  today: ReadonlySignal<string>;
}

/** What a link opens on: who, what and the score. Nothing of the run shows until the player asks to watch it. */
export function challengeCard<G extends GameTypes>(
  parts: ChallengeParts<G>,
  challenge: Challenge<G>,
): TemplateResult {
  const { flow, profile, words, today } = parts;
  const { sender, score, slowed, verdict, isOutdated, answered, request } = challenge;
  const { mode, seed = 0 } = request;
  const { rules, daily, isPuzzle } = profile.rulebook;
  const text = words.shell;
  const friend = sender || undefined;
  const heading = isOutdated
    ? text.outdated
    : answered === undefined
      ? text.challengeFrom(friend)
      : text.answerFrom(friend);
  const isToday = mode === daily.mode && seed === dailySeed(rules.id, today.value);
  const summary = verdict && !isPuzzle && parts.game.summary(verdict.playback.state, words.game);
  // Where there is no score to beat, the run was sent to be seen.
  const isForWatching = verdict && modeOf(profile.rulebook, mode).hasBoard === false && !isPuzzle;
  const caution = isSpoiled(profile, mode, seed)
    ? text.alreadySeen
    : isPuzzle && verdict
      ? text.watchingSpoils
      : undefined;
  return html`<header>
      ${tool(text.close, ICONS.close, () => flow.back(), 'close')}
      <h2 id="heading">${heading}</h2>
    </header>
    <p class="soft">
      ${dotted(words.game.title, words.modeName(mode), summary, isToday && text.pages.daily)}
    </p>
    <div class="stack" data-score=${verdict?.outcome.score ?? nothing}>
      ${score === undefined ? html`<p>${text.notRanked}</p>` : html`<p class="final" translate="no">${words.score(mode, score)}</p>`}
      ${slowed ? html`<p class="soft">${text.wasSlowed}</p>` : nothing}
    </div>
    ${verdict ? nothing : html`<p class="soft">${isOutdated ? text.outdatedAbout : text.uncheckedAbout}</p>`}
    ${answered === undefined ? tally(parts, friend) : duelOutcome(parts, { mode, friend, mine: answered, theirs: score, isSlowed: slowed })}
    <div class="row">
      ${isForWatching ? [primary(text.watch, () => flow.watch(verdict), 'watch'), button(text.play, () => flow.begin(request), undefined, 'beat')] : [primary(text.play, () => flow.begin(request), 'beat'), verdict && button(text.watch, () => flow.watch(verdict), ICONS.play, 'watch')]}
    </div>
    ${caution ? html`<p class="soft">${caution}</p>` : nothing}`;
}
