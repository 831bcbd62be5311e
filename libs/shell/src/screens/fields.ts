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

/** Figures of several sides, a column for each. */
export function comparison<Side>(
  sides: readonly (readonly [name: unknown, side: Side])[],
  rows: readonly (readonly [label: string, figure: (side: Side) => unknown])[],
): TemplateResult {
  return html`<table class="report">
    <tr>
      <td></td>
      ${sides.map(([name]) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${rows.map(
      ([label, figure]) =>
        html`<tr>
          <th scope="row">${label}</th>
          ${sides.map(([, side]) => html`<td translate="no">${figure(side)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export interface Range {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

function rangeInput(
  label: string,
  { min, max, step = 1, format = String }: Range,
  value: number,
  onChange: (value: number) => void,
): TemplateResult {
  return html`<input
    type="range"
    min=${min}
    max=${max}
    step=${step}
    aria-label=${label}
    aria-valuetext=${format(value)}
    .value=${live(String(value))}
    style="--fill:${((value - min) / (max - min)) * 100}%"
    @input=${(event: Event) => onChange((event.target as HTMLInputElement).valueAsNumber)}
  />`;
}

/** A slider whose value can also be typed. A number out of range becomes the nearest one, and other text is put back. */
export function typedSlider(
  label: string,
  range: Pick<Range, 'min' | 'max'> & { unit: string },
  value: number,
  onChange: (value: number) => void,
): TemplateResult {
  const { min, max, unit } = range;
  const onType = ({ type, target }: Event): void => {
    const field = target as HTMLInputElement;
    const typed = Math.round(parseFloat(field.value.replace(',', '.')));
    const nearest = Number.isNaN(typed) ? value : Math.min(max, Math.max(min, typed));
    // Half of a number may be out of range, so that waits until the typing is done.
    if (type === 'change') field.value = String(nearest);
    if (type === 'change' || nearest === typed) onChange(nearest);
  };
  return html`<div class="field slider">
    <span aria-hidden="true">${label}</span>
    ${rangeInput(label, { min, max, format: (each) => `${each} ${unit}` }, value, onChange)}
    <input
      type="text"
      inputmode="numeric"
      aria-label="${label}, ${unit}"
      .value=${String(value)}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      @input=${onType}
      @change=${onType}
    />
    <small aria-hidden="true">${unit}</small>
  </div>`;
}

export function slider(
  label: string,
  range: Range,
  value: number,
  onChange: (value: number) => void,
): TemplateResult {
  return html`<label class="field slider">
    <span>${label}</span>
    ${rangeInput(label, range, value, onChange)}
    <b aria-hidden="true">${(range.format ?? String)(value)}</b>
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
