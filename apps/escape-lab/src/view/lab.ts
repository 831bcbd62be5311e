import { html, nothing, type TemplateResult } from '@arcade/shell';
import { offeredHint, stationInHand } from '@arcade/escape-lab-rules/chapter-hints';
import type { Chapter } from '@arcade/escape-lab-rules/chapter-state';
import { isChapter, type State } from '@arcade/escape-lab-rules/rules';
import { isLastMinute, ticksLeft } from '@arcade/escape-lab-rules/timer';
import { levelNumeral } from '@arcade/escape-lab-rules/times';
import { awakeSystems } from '../awake';
import { placeName } from '../text/hint-sentences';
import parts from './art/parts.svg?raw';
import room from './art/room.svg?raw';
import { journal as chapterJournal } from './chapter/journal';
import { chapterMessage } from './chapter/message';
import { bar } from './chapter/pocket';
import { scene } from './chapter/scene';
import { desk } from './chapter/stations';
import { classicMessage, classicPuzzles } from './classic';
import type { Context } from './context';
import { hintCounter } from './hints';
import { journal } from './protocol/journal';
import { signposts } from './protocol/places';
import { protocolMessage, protocolPanel } from './protocol/stations';

/** What a sort of room puts in each part of the page. */
type Contents = { kind: string } & Partial<Record<'scene' | 'message' | 'desk' | 'side', unknown>>;

const fixedScene = (over: unknown): TemplateResult =>
  html`<div class="scene">
    <div class="art" aria-hidden="true" .innerHTML=${room}></div>
    <i class="motes"></i><i class="bubbles"></i><i class="beacon"></i>${over}
  </div>`;

function tray(context: Context, state: Chapter): TemplateResult {
  const { text } = context;
  const station = stationInHand(state);
  return html`<div
    class="tray"
    role="group"
    aria-label="${text.protocol.hints} · ${placeName(text, station)}"
  >
    ${hintCounter(context, state, station, (tier) => offeredHint(state, tier))}
    ${state.at === station || state.duo ? nothing : html`<b aria-hidden="true">${placeName(text, station)}</b>`}
  </div>`;
}

function chapterContents(context: Context, state: Chapter): Contents {
  const { isReading, isAsking } = context.posture;
  const isWaiting = state.duo?.hasStarted === false;
  // Behind the title the room is on show: that of a run under way, or else the site that is chosen.
  if (context.host.screen === 'title') {
    const site = state.timer.elapsed === 0 ? context.host.options.site : state.plan.site;
    return { kind: `chapter in-${site}`, scene: scene(context, state, site) };
  }
  const stance = isWaiting ? 'waiting' : state.at === 'room' ? 'roaming' : 'busy';
  return {
    kind: `chapter in-${state.plan.site} at-${state.at} ${stance} ${isReading ? 'reading' : ''} ${isAsking ? 'asking' : ''}`,
    scene: scene(context, state, state.plan.site),
    message: chapterMessage(context, state),
    desk: desk(context, state),
    side:
      isWaiting || state.escaped
        ? nothing
        : [chapterJournal(context, state), bar(context, state), isAsking ? tray(context, state) : nothing],
  };
}

function contents(context: Context, state: State): Contents {
  if (isChapter(state)) return chapterContents(context, state);
  if (state.mode === 'classic')
    return {
      kind: state.mode,
      scene: fixedScene(nothing),
      message: classicMessage(context.text, state),
      desk: classicPuzzles(context, state),
    };
  return {
    kind: state.mode,
    scene: fixedScene(signposts(context, state)),
    message: protocolMessage(context.text, state),
    desk: protocolPanel(context, state),
    side: journal(context, state),
  };
}

export function lab(context: Context, state: State): TemplateResult {
  const { text } = context;
  const { timer, escaped } = state;
  const isLocked = ticksLeft(timer) === 0;
  const isAlarmed = isLastMinute(timer) && !escaped;
  const awake = awakeSystems(state);
  const { kind, scene, message, desk, side } = contents(context, state);
  const level =
    state.mode === 'classic'
      ? nothing
      : html`<b class="level" title=${text.protocol.levels[state.level - 1] ?? ''}
          ><span class="unseen">${text.protocol.level} </span
          ><span data-stat="level">${levelNumeral(state.level)}</span></b
        >`;
  return html`<div
    class="lab ${kind}"
    data-awake=${awake.join(' ')}
    ?data-alarm=${isAlarmed}
    ?data-escaped=${escaped}
  >
    <div class="view">
      <div .innerHTML=${parts}></div>
      ${scene}
      <div class="briefing"></div>
    </div>
    <p class="clock">
      <small id="clock">${timer.limit === null ? text.timeTaken : text.timeLeft}</small>
      <b id="timer" role="timer" aria-labelledby="clock" data-stat="time"></b>${level}
    </p>
    <div id="message" role="status">
      ${isLocked ? html`<p class="bad">${text.lost}</p>` : message}
      ${isAlarmed && !isLocked ? html`<p class="unseen">${text.lastMinute}</p>` : nothing}
    </div>
    <div class="desk" ?inert=${isLocked}>${desk}</div>
    ${side}
  </div>`;
}
