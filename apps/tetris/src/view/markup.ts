import { html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Mode } from '@arcade/tetris-rules/state';
import type { Action, Tetris } from '../types';
import { PACE_FIGURES } from './figures';

const BUTTONS: readonly (readonly [Action, string])[] = [
  ['left', 'M15 5l-7 7 7 7'],
  ['right', 'M9 5l7 7-7 7'],
  ['soft', 'M5 9l7 7 7-7'],
  ['ccw', 'M5 13a7 7 0 1 0 3-6L5 9M5 4v5h5'],
  ['cw', 'M19 13a7 7 0 1 1-3-6l3 2M19 4v5h-5'],
  ['drop', 'M7 4l5 5 5-5M7 10l5 5 5-5M5 20h14'],
];

const LAYERS = html`<canvas class="stack-layer"></canvas><canvas class="live-layer"></canvas
  ><i class="incoming"></i>`;

/** The parts of the stage that change only with the language and the mode. */
export function markup({ text }: Host<Tetris>, mode: Mode): TemplateResult {
  const stat = (name: string, label: string, isShown = true): TemplateResult =>
    html`<p class="stat ${name}" ?hidden=${!isShown}>
      <span>${label}</span><b translate="no" data-stat=${name}></b>
    </p>`;
  const isRace = mode === 'sprint' || mode === 'dig';
  const zenButton = (action: 'undo' | 'hint'): TemplateResult =>
    html`<button class="button" tabindex="-1" data-action=${action}>${text.actions[action]}</button>`;
  return html`<div class="table">
    <div class="cabinet">
      <div class="side">
        <div class="box hold" data-action="hold"><span>${text.hold}</span><canvas></canvas></div>
        <div class="stats">
          ${stat('score', text.score)}${stat('time', text.time, mode !== 'classic')}${stat('level', text.level, mode === 'classic')}
          ${stat('lines', text.lines, !isRace)}${stat('left', text.left, isRace)}
          <i class="meter" ?hidden=${mode !== 'classic' && !isRace}></i>
        </div>
        ${mode === 'zen' ? [zenButton('undo'), zenButton('hint')] : nothing}
        <div class="well other" role="img" aria-label=${text.opponent} ?hidden=${mode !== 'versus'}>
          <span>${text.bot}</span>
          ${LAYERS}
        </div>
      </div>
      <div class="well own" role="group" aria-label=${text.well}>
        <span class="warning">${text.danger}</span>
        <div class="briefing"></div>
        ${LAYERS}
        <p class="call level-call"></p>
        <p class="call feat-call"></p>
      </div>
      <div class="side">
        <div class="box next"><span>${text.next}</span><canvas></canvas></div>
        <div class="stats pace" ?hidden=${mode === 'classic'}>
          ${PACE_FIGURES.map((name) => stat(name, text.shortPace[name]))}
        </div>
      </div>
    </div>
    <div class="buttons">
      ${BUTTONS.map(([action, path]) => html`<button tabindex="-1" data-action=${action} aria-label=${text.actions[action]}>${icon(path)}</button>`)}
    </div>
  </div>`;
}
