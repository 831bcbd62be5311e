import { html, icon, type TemplateResult } from '@arcade/shell';
import { GLYPHS } from './art/glyphs';

/** A row of buttons, each with its glyph, of which one is pressed: stances, or elements. */
export function picker<T extends keyof typeof GLYPHS>(
  label: string,
  values: readonly T[],
  names: Record<NoInfer<T>, string>,
  current: T,
  onPick: (value: T) => void,
  isDisabled = false,
): TemplateResult {
  return html`<div class="picker" role="group" aria-label=${label}>
    ${values.map(
      (value) =>
        html`<button aria-pressed=${value === current} ?disabled=${isDisabled} @click=${() => onPick(value)}>
          ${icon(GLYPHS[value])}${names[value]}
        </button>`,
    )}
  </div>`;
}
