import { html, svg, type TemplateResult } from '@arcade/shell';
import { guard } from 'lit-html/directives/guard.js';

/** A colour and a path. Shapes are painted in order, and inked by the style sheet. */
export type Shape = readonly [fill: string, path: string];

export const GOLD = '#f2b84b';
export const INK = '#140b16';

export function flat(shapes: readonly Shape[]): TemplateResult[] {
  return shapes.map(([fill, path]) => svg`<path style="--paint:${fill}" d=${path} />`);
}

/** Only the right half of a figure is drawn. Its mirror image, in shade, is the left half. */
export function mirrored(half: readonly Shape[]): TemplateResult {
  return svg`<g class="shaded" transform="matrix(-1 0 0 1 .3 0)">${flat(half)}</g>${flat(half)}`;
}

/** Copies turned about the origin, `step` degrees apart. */
export function fan(count: number, step: number, shapes: readonly Shape[]): TemplateResult[] {
  return Array.from(
    { length: count },
    (_, index) => svg`<g transform="rotate(${index * step})">${flat(shapes)}</g>`,
  );
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

export function ring(x: number, y: number, outer: number, inner: number): string {
  return disc(x, y, outer) + disc(x, y, inner);
}

/**
 * Each moving part is an `<svg>` of its own, which the compositor can move without the main thread.
 * Its paths are walked once, and not again at each blow.
 */
export function layer(name: string, content: unknown, viewBox = '-100 0 200 200'): TemplateResult {
  return html`<svg class="art ${name}" viewBox=${viewBox} aria-hidden="true">
    ${guard([content], () => content)}
  </svg>`;
}
