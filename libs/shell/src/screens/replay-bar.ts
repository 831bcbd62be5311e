import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { formatClock } from '../formats';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { button, tool } from './fields';
import { icon, ICONS } from './icons';
import { challenge } from './result';
import { scoreText } from './scores';

export function replayBar<G extends GameTypes>(shell: Shell<G>): TemplateResult | undefined {
  const {
    game,
    director,
    menu,
    profile: { text },
  } = shell;
  const { screening } = director;
  if (!screening) return undefined;
  const { playback, outcome, playing, stepsPerSecond } = screening;
  const { recording, step, length } = playback;
  const position = game.rules.time ? formatClock(step / stepsPerSecond) : `${step}/${length}`;
  const isRanked = shell.profile.records.isRanked(director.mode, screening.finalState, outcome);
  const takeOn = (): void =>
    director.begin({ seed: recording.seed, [isRanked ? 'rival' : 'model']: recording });
  return html`
    <h2 id="heading" class="unseen">${text.replay}</h2>
    <div class="transport">
      <button
        class="tool"
        data-primary
        aria-label=${playing ? text.pause : text.play}
        @click=${() => screening.setPlaying(!playing)}
      >
        ${icon(playing ? ICONS.pause : ICONS.play)}
      </button>
      <input
        type="range"
        max=${length}
        aria-label=${text.position}
        aria-valuetext=${position}
        data-stride=${Math.ceil(length / 20)}
        .value=${live(String(step))}
        style="--fill:${(step / length) * 100}%"
        @input=${(event: Event) => screening.seek((event.target as HTMLInputElement).valueAsNumber)}
      />
      <b>${position}</b>
      <button class="tool" name="speed" title=${text.replaySpeed} @click=${() => screening.nextSpeed()}>
        ×${screening.speed}
      </button>
    </div>
    <div class="transport" data-score=${outcome.score}>
      ${button(isRanked ? text.beat(scoreText(shell, outcome.score)) : text.playSeed, takeOn, undefined, 'beat')}
      ${recording.slowed ? html`<small>${text.slowed}</small>` : nothing}
      ${tool(text.challenge, ICONS.share, () => challenge(shell, recording, isRanked), 'share')}
      ${tool(text.close, ICONS.close, () => menu.back(), 'close')}
    </div>
  `;
}
