import { html, svg, type TemplateResult } from '@arcade/shell';
import type { Text } from '../text/en';

/** The shapes are defined in `art/parts.svg`. */
export function glyph(index: number): TemplateResult {
  return html`<svg class="glyph" viewBox="-13 -13 26 26" aria-hidden="true"><use href="#g${index}" /></svg>`;
}

/** For use inside a drawing. */
export function glyphAt(index: number, x: number, y: number, scale = 1): TemplateResult {
  return svg`<use href="#g${index}" transform="translate(${x} ${y}) scale(${scale})" />`;
}

/** Each picture beside its name, so that two people with two languages can still tell each other. */
export function spoken({ chapter }: Text, glyphs: string): TemplateResult {
  return html`<span class="spoken"
    >${glyphs.split('').map((digit) => html`<b>${glyph(Number(digit))}${chapter.glyphs[Number(digit)]}</b> `)}</span
  >`;
}
