import { isSpoiled, rematchOf, type Flow, type ReplayPlayer } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import { formatClock } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { GameTypes } from '../game';
import type { Transfers } from '../transfers';
import type { Words } from '../words';
import { button, tool } from './fields';
import { icon, ICONS } from './icons';

export interface ReplayParts<G extends GameTypes> {
  flow: Pick<Flow<G>, 'begin' | 'back'>;
  profile: Profile<G>;
  words: Words<G>;
  transfers: Pick<Transfers<G>, 'challenge'>;
}

export function replayBar<G extends GameTypes>(
  { flow, profile, words, transfers }: ReplayParts<G>,
  player: ReplayPlayer<G>,
  isOwn: boolean,
): TemplateResult {
  const text = words.shell;
  const { recording, outcome, board } = player.verdict;
  const { length } = player.longest;
  const [step, isPlaying] = [player.step.value, player.isPlaying.value];
  const position = player.isTurnBased ? `${step}/${length}` : formatClock(step / player.stepsPerSecond);
  const isRanked = board !== undefined;
  const invitation = isSpoiled(profile, recording.setup.mode, recording.seed)
    ? text.playUnranked
    : isRanked
      ? text.beat(words.score(recording.setup.mode, outcome.score))
      : text.playSeed;
  return html`
    <h2 id="heading" class="unseen">${text.replay}</h2>
    <div class="transport">
      <button
        class="tool"
        data-primary
        aria-label=${isPlaying ? text.pause : text.play}
        @click=${() => player.setPlaying(!isPlaying)}
      >
        ${icon(isPlaying ? ICONS.pause : ICONS.play)}
      </button>
      <input
        type="range"
        max=${length}
        aria-label=${text.position}
        aria-valuetext=${position}
        data-stride=${Math.ceil(length / 20)}
        .value=${live(String(step))}
        style="--fill:${(step / length) * 100}%"
        @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <b translate="no">${position}</b>
      <button class="tool" name="speed" title=${text.replaySpeed} @click=${() => player.nextSpeed()}>
        ×${player.speed.value}
      </button>
    </div>
    <div class="transport" data-score=${outcome.score}>
      ${button(invitation, () => flow.begin(rematchOf(profile, recording, isRanked)), undefined, 'beat')}
      ${recording.slowed ? html`<small>${text.slowed}</small>` : nothing}
      ${tool(text.challenge, ICONS.share, () => transfers.challenge({ recording, isRanked, isOwn }), 'share')}
      ${tool(text.close, ICONS.close, () => flow.back(), 'close')}
    </div>
  `;
}
