import { button, html, ICONS, svg, type Host, type TemplateResult } from '@arcade/shell';
import type { State } from '@arcade/oulvic-rules/state';
import { CHERRIES_PER_LEVEL, LIVES, POINTS } from '@arcade/oulvic-rules/tuning';
import type { Oulvic } from '../types';

const HEART = 'M5 9.5C-3 4 2-2 5 2.5 8-2 13 4 5 9.5z';
const CHERRY = 'M5 4a3 3 0 1 0 .01 0M5 4q0-3 3-3.5';

const SIGNS = {
  dot: 'M5 3.2a1.8 1.8 0 1 0 .01 0',
  star: 'M5 0l1.7 3 3.3.8-2.2 2.5.3 3.3L5 8.3 1.9 9.6l.3-3.3L0 3.8 3.3 3z',
  cherry: CHERRY,
  bars: 'M2.5 0v10M7.5 0v10',
};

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
    <p class="score"><span>${text.score}</span><b translate="no" data-stat="score"></b></p>
    <p><span>${text.level}</span><b translate="no" data-stat="level">${level}</b></p>
    <p>
      <span>${text.lives}</span
      ><b translate="no" class="count" data-stat="lives">${lives}</b>${tokens(HEART, lives, LIVES)}
    </p>
    <p>
      <span>${text.cherries}</span
      ><b class="unseen">${cherries}</b>${tokens(CHERRY, cherries, CHERRIES_PER_LEVEL)}
    </p>
    <p ?hidden=${mode === 'classic'}><span>${text.time}</span><b translate="no" data-stat="time"></b></p>
    <p class="status ${status}" role="status">
      ${text.status[status]}${multiplier > 1 ? ` ×${multiplier}` : ''}
    </p>
  `;
}

function legend({ text, mode }: Host<Oulvic>): TemplateResult {
  const sign = (name: keyof typeof SIGNS, words: string): TemplateResult =>
    html`<li>
      <svg class=${name} viewBox="-1 -1 12 12" aria-hidden="true"><path d=${SIGNS[name]} /></svg>${words}
    </li>`;
  return html`<ul class="legend">
    ${sign('dot', `${text.legend.dot} ${POINTS.dot}`)} ${sign('star', `${text.legend.star} ${POINTS.star}`)}
    ${sign('cherry', `${text.legend.cherry} ${POINTS.cherry}`)} ${sign('bars', text.legend.bars)}
    <li class="soft">${text.instructions[mode]}</li>
  </ul>`;
}

export function page(host: Host<Oulvic>): TemplateResult {
  const { text, widgets } = host;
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
      <div class="briefing"></div>
      ${widgets.nameField()} ${legend(host)}
      <div class="ranking">
        <h2>${text.topTen}</h2>
        ${widgets.topTen()}
      </div>

      ${button(text.playAgain, () => host.restart(), ICONS.restart)}
      <p class="soft credits">${text.credits}</p>
    </div>
  </div>`;
}
