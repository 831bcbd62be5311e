import { html, nothing, type TemplateResult } from '@arcade/shell';
import { awakeSystems } from '../awake';
import type { State } from '@arcade/escape-lab-rules/rules';
import { isLastMinute, ticksLeft } from '@arcade/escape-lab-rules/timer';
import { classicMessage, classicPuzzles } from './classic';
import type { Context } from './context';
import { journal } from './protocol/journal';
import { signposts } from './protocol/places';
import { placePanel, protocolMessage } from './protocol/stations';
import room from './room.svg?raw';

/** What a mode puts in each part of the page. */
function contents(
  context: Context,
  state: State,
): Partial<Record<'scene' | 'message' | 'desk' | 'side', unknown>> {
  if (state.mode === 'classic')
    return { message: classicMessage(context.text, state), desk: classicPuzzles(context, state) };
  return {
    scene: signposts(context, state),
    message: protocolMessage(context.text, state),
    desk: placePanel(context, state),
    side: journal(context, state),
  };
}

export function lab(context: Context, state: State): TemplateResult {
  const { text } = context;
  const { timer, escaped } = state;
  const isLocked = ticksLeft(timer) === 0;
  const isAlarmed = isLastMinute(timer) && !escaped;
  const awake = awakeSystems(state);
  const { scene, message, desk, side } = contents(context, state);
  return html`<div
    class="lab ${state.mode}"
    data-awake=${awake.join(' ')}
    ?data-alarm=${isAlarmed}
    ?data-escaped=${escaped}
  >
    <div class="view">
      <div class="scene">
        <div class="art" aria-hidden="true" .innerHTML=${room}></div>
        <i class="motes"></i><i class="bubbles"></i><i class="beacon"></i>${scene}
      </div>
      <div class="briefing"></div>
    </div>
    <p class="clock">
      <small id="clock">${timer.limit === null ? text.timeTaken : text.timeLeft}</small>
      <b id="timer" role="timer" aria-labelledby="clock" data-stat="time"></b>
    </p>
    <div id="message" role="status">
      ${isLocked ? html`<p class="bad">${text.lost}</p>` : message}
      ${isAlarmed && !isLocked ? html`<p class="unseen">${text.lastMinute}</p>` : nothing}
    </div>
    <div class="desk" ?inert=${isLocked}>${desk}</div>
    ${side}
  </div>`;
}
