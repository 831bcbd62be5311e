import { html, nothing, type TemplateResult } from '@arcade/shell';
import { awakeSystems } from '../awake';
import type { State } from '../rules/rules';
import { isLastMinute, ticksLeft } from '../rules/timer';
import { classicMessage, classicPuzzles } from './classic';
import type { Context } from './context';
import room from './room.svg?raw';

export function lab(context: Context, state: State): TemplateResult {
  const { text } = context;
  const { timer, escaped } = state;
  const isLocked = ticksLeft(timer) === 0;
  const isAlarmed = isLastMinute(timer) && !escaped;
  return html`<div
    class="lab ${state.mode}"
    data-awake=${awakeSystems(state).join(' ')}
    ?data-alarm=${isAlarmed}
    ?data-escaped=${escaped}
  >
    <div class="view">
      <div class="scene">
        <div class="art" aria-hidden="true" .innerHTML=${room}></div>
        <i class="motes"></i><i class="bubbles"></i><i class="beacon"></i>
      </div>
    </div>
    <p class="clock">
      <small id="clock">${timer.limit === null ? text.timeTaken : text.timeLeft}</small>
      <b id="timer" role="timer" aria-labelledby="clock" data-stat="time"></b>
    </p>
    <div id="message" role="status">
      ${isLocked ? html`<p class="bad">${text.lost}</p>` : classicMessage(text, state)}
      ${isAlarmed && !isLocked ? html`<p class="unseen">${text.lastMinute}</p>` : nothing}
    </div>
    <div class="desk" ?inert=${isLocked || escaped}>${classicPuzzles(context, state)}</div>
  </div>`;
}
