import { html, icon, type Host, type TemplateResult } from '@arcade/shell';
import type { Action, Tetris } from '../types';

const BUTTONS: readonly (readonly [Action, string])[] = [
  ['left', 'M15 5l-7 7 7 7'],
  ['right', 'M9 5l7 7-7 7'],
  ['soft', 'M5 9l7 7 7-7'],
  ['ccw', 'M5 13a7 7 0 1 0 3-6L5 9M5 4v5h5'],
  ['cw', 'M19 13a7 7 0 1 1-3-6l3 2M19 4v5h-5'],
  ['drop', 'M7 4l5 5 5-5M7 10l5 5 5-5M5 20h14'],
];

/** The parts of the stage that change only with the language. */
export function markup({ text }: Host<Tetris>): TemplateResult {
  const stat = (name: 'score' | 'level' | 'lines'): TemplateResult =>
    html`<p class="stat ${name}"><span>${text[name]}</span><b data-stat=${name}></b></p>`;
  return html`<div class="table">
    <div class="cabinet">
      <div class="side">
        <div class="box hold" data-action="hold"><span>${text.hold}</span><canvas></canvas></div>
        <div class="stats">${stat('score')}${stat('level')}${stat('lines')}<i class="meter"></i></div>
      </div>
      <div class="well" role="img" aria-label=${text.well}>
        <span class="warning">${text.danger}</span>
        <canvas class="stack-layer"></canvas><canvas class="live-layer"></canvas>
        <p class="call level-call"></p>
        <p class="call feat-call"></p>
      </div>
      <div class="side">
        <div class="box next"><span>${text.next}</span><canvas></canvas></div>
      </div>
    </div>
    <div class="buttons">
      ${BUTTONS.map(([action, path]) => html`<button tabindex="-1" data-action=${action} aria-label=${text.actions[action]}>${icon(path)}</button>`)}
    </div>
  </div>`;
}
