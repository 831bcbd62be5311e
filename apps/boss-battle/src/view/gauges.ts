import { html, type TemplateResult } from '@arcade/shell';
import type { Boss, Hero } from '../rules/fight';
import { MOST_RESOURCE } from '../rules/tuning';

/** The pale bar trails the other, to show what a blow took. */
export function healthBar({ health, maxHealth }: Hero | Boss): TemplateResult {
  return html`<div class="bar" style="--now:${health / maxHealth}"><i></i><i></i></div>`;
}

export function pips({ role, resource }: Hero): TemplateResult {
  return html`<span class="pips"
    >${Array.from({ length: MOST_RESOURCE[role] }, (_, index) => html`<i ?data-lit=${index < resource}></i>`)}</span
  >`;
}
