import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { icon } from './icons';

export function button(label: string, onPress: () => void, path?: string, name?: string): TemplateResult {
  return html`<button class="button" name=${name ?? nothing} @click=${onPress}>
    ${path ? icon(path) : nothing}<span>${label}</span>
  </button>`;
}

/** The button that Enter and Start press. */
export function primary(label: string, onPress: () => void, name?: string): TemplateResult {
  return html`<button class="button primary" name=${name ?? nothing} data-primary @click=${onPress}>
    ${label}
  </button>`;
}

/** A round button that shows only an icon. */
export function tool(label: string, path: string, onPress: () => void, name?: string): TemplateResult {
  return html`<button
    class="tool"
    name=${name ?? nothing}
    aria-label=${label}
    title=${label}
    @click=${onPress}
  >
    ${icon(path)}
  </button>`;
}

/** One of a few. They are buttons, since arrows on radio buttons would trap the pad and the arrow keys. */
export function choice<T>(
  label: string,
  choices: readonly (readonly [value: T, name: string])[],
  current: T,
  onChoose: (value: T) => void,
): TemplateResult {
  return html`<div class="field choice" role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span>
    <div>
      ${choices.map(([value, name]) => html`<button aria-pressed=${value === current} @click=${() => onChoose(value)}>${name}</button>`)}
    </div>
  </div>`;
}

export function toggle(label: string, on: boolean, onChange: (on: boolean) => void): TemplateResult {
  return html`<button class="field toggle" role="switch" aria-checked=${on} @click=${() => onChange(!on)}>
    ${label}
  </button>`;
}

/** A row of labelled figures, for a result. */
export function figures(
  pairs: readonly (readonly [label: string, value: string | number])[],
): TemplateResult {
  return html`<dl class="figures">
    ${pairs.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export interface Range {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function slider(
  label: string,
  range: Range,
  value: number,
  onChange: (value: number) => void,
): TemplateResult {
  const { min, max, step = 1, format = String } = range;
  return html`<label class="field slider">
    <span>${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${format(value)}
      .value=${live(String(value))}
      style="--fill:${((value - min) / (max - min)) * 100}%"
      @input=${(event: Event) => onChange((event.target as HTMLInputElement).valueAsNumber)}
    />
    <b aria-hidden="true">${format(value)}</b>
  </label>`;
}

/** Text to pass on. It selects itself, so that it can be copied by hand where the clipboard is refused. */
export function copyField(label: string, text: string, rows = 3): TemplateResult {
  const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea
    class="copy"
    readonly
    rows=${rows}
    aria-label=${label}
    translate="no"
    .value=${text}
    @focus=${select}
    @click=${select}
  ></textarea>`;
}
