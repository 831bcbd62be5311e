import { html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Mode } from '@arcade/tetris-rules/state';
import type { KeyAction, Tetris } from '../types';
import type { Company } from './company';
import { PACE_FIGURES } from './figures';

const BUTTONS: readonly (readonly [KeyAction, string])[] = [
  ['left', 'M15 5l-7 7 7 7'],
  ['right', 'M9 5l7 7-7 7'],
  ['soft', 'M5 9l7 7 7-7'],
  ['ccw', 'M5 13a7 7 0 1 0 3-6L5 9M5 4v5h5'],
  ['cw', 'M19 13a7 7 0 1 1-3-6l3 2M19 4v5h-5'],
  ['drop', 'M7 4l5 5 5-5M7 10l5 5 5-5M5 20h14'],
];

const STATS = ['score', 'time', 'apm', 'level', 'lines', 'left'] as const;

/** What counts in each mode, the main figure first. The others are in the page, but hidden. */
const SHOWN: Record<Mode, readonly (typeof STATS)[number][]> = {
  classic: ['score', 'level', 'lines'],
  sprint: ['time', 'left'],
  ultra: ['score', 'time', 'lines'],
  dig: ['time', 'left'],
  zen: ['score', 'time', 'lines'],
  versus: ['time', 'apm'],
  ladder: ['time', 'apm'],
  duel: ['apm'],
  lesson: [],
};

const LAYERS = html`${['stack', 'landing', 'piece', 'burst'].map((name) => html`<canvas class="${name}-layer"></canvas>`)}<i
    class="incoming"
  ></i>`;

export interface SeatParts {
  mode: Mode;
  /** Absent for a player who is alone at the device. */
  place?: number;
  company: Company | undefined;
}

/** The parts of one player's space that change only with the language, the options and the mode. */
export function seatMarkup(host: Host<Tetris>, { mode, place, company }: SeatParts): TemplateResult {
  const { text, options } = host;
  const shown = SHOWN[mode];
  const isShared = place !== undefined;
  const stat = (name: string, label: string, isShown = true): TemplateResult =>
    html`<p class="stat ${name} ${name === shown[0] && !isShared ? 'lead' : ''}" ?hidden=${!isShown}>
      <span>${label}</span><b translate="no" data-stat=${name}></b>
    </p>`;
  const zenButton = (action: 'undo' | 'hint', isOn?: boolean): TemplateResult =>
    html`<button class="button" tabindex="-1" data-action=${action} aria-pressed=${isOn ?? nothing}>
      ${text.actions[action]}
    </button>`;
  return html`<div class="cabinet">
      <div class="side before">
        <div class="box hold" data-action="hold"><span>${text.hold}</span><canvas></canvas></div>
        <div class="stats" ?hidden=${shown.length === 0}>
          ${isShared ? html`<p class="rounds" role="img"><i></i><i></i><i></i></p>` : nothing}
          ${STATS.map((name) => stat(name, text[name], shown.includes(name)))}
          <i class="meter" ?hidden=${mode !== 'classic' && !shown.includes('left')}></i>
        </div>
        ${mode === 'zen' ? [zenButton('undo'), zenButton('hint', options.hint)] : nothing}
      </div>
      <div class="well own" role="group" aria-label=${isShared ? text.player(place + 1) : text.well}>
        <span class="warning">${text.danger}</span>
        ${isShared ? html`<div class="greeting"><b>${text.player(place + 1)}</b>${host.widgets.hint({ place, people: 2 })}</div>` : html`<div class="briefing"></div>`}
        ${LAYERS}
        <p class="call level-call"></p>
        <p class="call feat-call"></p>
        <p class="call round-call" role="status"></p>
      </div>
      <div class="side after">
        <div class="box next"><span>${text.next}</span><canvas></canvas></div>
        <div class="stats pace" ?hidden=${['classic', 'lesson', 'duel'].includes(mode)}>
          ${PACE_FIGURES.map((name) => stat(name, text.shortPace[name]))}
        </div>
      </div>
      ${
        company
          ? html`<div class="company">
              <p class="who">${company.portrait}<bdi>${company.name}</bdi></p>
              <div class="well other" role="img" aria-label=${text.wellOf(company.name)}>${LAYERS}</div>
              <p class="figure"><b translate="no" data-stat="other"></b> ${company.unit}</p>
            </div>`
          : nothing
      }
    </div>
    <div class="buttons">
      ${BUTTONS.map(([action, path]) => html`<button tabindex="-1" data-action=${action} aria-label=${text.actions[action]}>${icon(path)}</button>`)}
    </div>`;
}
