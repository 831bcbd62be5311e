import { html, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { live } from 'lit-html/directives/live.js';
import { fitted } from '@arcade/escape-lab-rules/content/devices';
import type { Weighing } from '@arcade/escape-lab-rules/content/scales';
import type { Visit } from '@arcade/escape-lab-rules/visit';
import type { Context } from '../context';
import { glyphAt } from '../glyphs';
import { dialsOf } from './dial';

/** It stands on (x, y). */
function weight(glyph: number, x: number, y: number): TemplateResult {
  return svg`<g class="weight" transform="translate(${x} ${y})">
    <path d="M-14 0l2-23q0-3 3-3h4a5 5 0 1 1 10 0h4q3 0 3 3l2 23z" />${glyphAt(glyph, 0, -12, 0.8)}
  </g>`;
}

/** A steelyard for each weight. The arms are latched until the test, so they give nothing away. */
export function steelyards(context: Context, state: Visit): TemplateResult {
  const { text, send } = context;
  const { glyphs } = fitted(state.room, 'scales');
  return html`<div class="steelyards" style="--notches:${glyphs.length}">
    ${dialsOf(context, state, 'scales').map(({ value, hinted }, dial) => {
      const onSlide = ({ target }: Event): boolean =>
        send({ dial, value: (target as HTMLInputElement).valueAsNumber - 1 });
      return html`<label class=${hinted}>
        <svg viewBox="-17 -37 56 40" aria-hidden="true">
          <path class="arm" d="M0-33h24v16h16" />
          <path class="pivot" d="M24-17l-9 19h18z" />
          ${weight(item(glyphs, dial), 0, 1)}
        </svg>
        <input
          type="range"
          data-dial=${dial}
          min="1"
          max=${glyphs.length}
          aria-label=${item(text.chapter.glyphs, item(glyphs, dial))}
          aria-valuetext="${value + 1} kg"
          .value=${live(String(value + 1))}
          @input=${onSlide}
        />
        <b aria-hidden="true">${value + 1} kg</b>
      </label>`;
    })}
  </div>`;
}

export function balance(glyphs: number[], { left, right, isLevel }: Weighing): TemplateResult {
  const dip = isLevel ? 0 : 6;
  const pan = (weights: number[], x: number, y: number): TemplateResult =>
    svg`<path class="arm" d="M${x - 30} ${y - 8}h60M${x} ${y - 8}v8" />
      ${weights.map((each, nth) => weight(item(glyphs, each), x + (nth - (weights.length - 1) / 2) * 29, y - 10))}`;
  return html`<svg class="balance" viewBox="-72 -52 144 66" aria-hidden="true">
    <path class="pivot" d="M0 0l-9 13h18z" />
    <path class="arm" d="M-39 ${dip}L39 ${-dip}" />
    ${pan(left, -39, dip)}${pan(right, 39, -dip)}
  </svg>`;
}
