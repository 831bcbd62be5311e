import {
  boardTable,
  button,
  html,
  ICONS,
  nameField,
  svg,
  type Host,
  type TemplateResult,
} from '@arcade/shell';
import type { State } from '../rules/state';
import { CHERRIES_PER_LEVEL, LIVES } from '../rules/tuning';
import type { Oulvic } from '../types';

const HEART = 'M5 9.5C-3 4 2-2 5 2.5 8-2 13 4 5 9.5z';
const CHERRY = 'M5 4a3 3 0 1 0 .01 0M5 4q0-3 3-3.5';

function tokens(path: string, filled: number, count: number): TemplateResult {
  return html`<svg class="tokens" viewBox="-1 -1 ${count * 11 + 1} 12" aria-hidden="true">
    ${Array.from({ length: count }, (_, index) => svg`<path d=${path} transform="translate(${index * 11})" class=${index < filled ? 'filled' : ''} />`)}
  </svg>`;
}

/** What changes a few times in a level. The score and the clock are set apart, since they change all the time. */
export function figures({ text }: Host<Oulvic>, state: State): TemplateResult {
  const { mode, level, lives, cherries, phase, huntTicks, multiplier } = state;
  const status = phase === 'play' && huntTicks > 0 ? 'hunt' : phase;
  return html`
    <p class="score"><span>${text.score}</span><b data-stat="score"></b></p>
    <p><span>${text.level}</span><b data-stat="level">${level}</b></p>
    <p>
      <span>${text.lives} <b data-stat="lives">${lives}</b></span
      >${tokens(HEART, lives, LIVES)}
    </p>
    <p>
      <span>${text.cherries} <b>${cherries}</b></span
      >${tokens(CHERRY, cherries, CHERRIES_PER_LEVEL)}
    </p>
    <p ?hidden=${mode === 'classic'}><span>${text.time}</span><b data-stat="time"></b></p>
    <p class="status ${status}" role="status">
      ${text.status[status]}${multiplier > 1 ? ` ×${multiplier}` : ''}
    </p>
  `;
}

export function page(host: Host<Oulvic>): TemplateResult {
  const { text, shellText } = host;
  const leaveField = ({ key }: KeyboardEvent): void => {
    if (key === 'Enter') host.stage.focus();
  };
  return html`<div class="cabinet">
    <svg class="logo" viewBox="0 0 100 27" role="img" aria-label=${text.title}><use href="#logo" /></svg>
    <div class="info"></div>
    <div class="slot">
      <div class="maze" role="img" aria-label=${text.maze}>
        <canvas class="walls"></canvas><canvas class="cast"></canvas><b class="pop"></b>
        <p class="banner"></p>
      </div>
    </div>
    <div class="aside" @keydown=${leaveField}>
      ${nameField(host)}
      <div class="ranking">
        <h2>${shellText.scores}</h2>
        ${boardTable(host)}
      </div>
      <p class="soft instructions">${text.instructions}</p>
      ${button(text.playAgain, host.restart, ICONS.restart)}
      <p class="soft credits">${text.credits}</p>
    </div>
  </div>`;
}
