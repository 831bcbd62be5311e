import { html, icon, svg, type TemplateResult } from '@arcade/shell';
import { live } from 'lit-html/directives/live.js';
import type { Bench } from '@arcade/escape-lab-rules/bench';
import { SWITCH_NAMES } from '@arcade/escape-lab-rules/circuit';
import type { Text } from '../text/en';
import type { Context } from './context';

const ERASE_ICON = 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6l-6 6';
const VIAL_SHAPES = ['flask', 'bottle', 'tube', 'flask', 'bottle'];
const VIAL_COLOURS = ['#ff4fa3', '#3dffa8', '#ffc533', '#00f0ff', '#b98aff'];

export function switchRow({ send }: Context, switches: readonly boolean[]): TemplateResult {
  return html`<div class="switches">
    ${switches.map(
      (on, flip) =>
        html`<label
          ><input
            type="checkbox"
            .checked=${live(on)}
            @change=${() => send({ flip })}
          />${SWITCH_NAMES[flip]}</label
        >`,
    )}
  </div>`;
}

export function submit(
  { text, send }: Context,
  isReady: boolean,
  label = text.actions.validate,
): TemplateResult {
  return html`<button class="key submit" ?disabled=${!isReady} @click=${() => send('validate')}>
    ${label}
  </button>`;
}

export function display(text: Text, { typed, wrong }: Bench, length: number): TemplateResult {
  return html`<output
    class=${wrong ? 'bad' : ''}
    aria-label=${text.display}
    data-blanks=${''.padEnd(length - typed.length, '_')}
    >${typed}</output
  >`;
}

export function eraseKey({ text, send }: Context): TemplateResult {
  return html`<button class="key erase" aria-label=${text.actions.erase} @click=${() => send('erase')}>
    ${icon(ERASE_ICON)}
  </button>`;
}

export function keypad(context: Context, bench: Bench, length: number, isReady = true): TemplateResult {
  const key = (digit: number): TemplateResult =>
    html`<button class="key" data-digit=${digit} @click=${() => context.send({ digit })}>${digit}</button>`;
  return html`<div class="keypad">
    ${display(context.text, bench, length)}${[1, 2, 3, 4, 5, 6, 7, 8, 9].map(key)}${eraseKey(context)}${key(0)}${submit(context, isReady)}
  </div>`;
}

/** The glassware is defined in `art/parts.svg`. */
export function shelf(text: Text, digits: string): TemplateResult {
  const labels = digits.split('');
  return html`<svg
    class="shelf"
    viewBox="0 -4 250 104"
    role="img"
    aria-label="${text.vials} ${labels.join(', ')}"
  >
    <use href="#plank" y="80" />
    ${labels.map(
      (label, index) => svg`<g transform="translate(${29 + index * 48} 80)" color=${VIAL_COLOURS[index]}>
        <use href="#${VIAL_SHAPES[index]}" /><text y="-10">${label}</text>
      </g>`,
    )}
  </svg>`;
}
