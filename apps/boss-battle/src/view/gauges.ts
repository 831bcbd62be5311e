import { html, icon, nothing, type TemplateResult } from '@arcade/shell';
import type { Hero } from '@arcade/boss-battle-rules/fight';
import { MOST_RESOURCE } from '@arcade/boss-battle-rules/tuning';
import { GLYPHS } from './art/glyphs';

/** An icon, with its meaning for those who cannot see it. */
export function glyph(name: keyof typeof GLYPHS, meaning: string): TemplateResult {
  return html`${icon(GLYPHS[name])}<span class="unseen">${meaning}</span>`;
}

/** What a figure will be after this round, if that is known and differs. */
export function becomes(now: number, then = now): TemplateResult | undefined {
  return then === now ? undefined : html`<b class="foreseen">→${then}</b>`;
}

/** The warning on the card of a hero whom the plan fells. */
export function doom(words: string): TemplateResult {
  return html`<b class="will-fall">${icon(GLYPHS.skull)}<span>${words}</span></b>`;
}

/** The pale bar trails the other, to show what a blow took. */
export function healthBar(
  { health, maxHealth }: Pick<Hero, 'health' | 'maxHealth'>,
  then = health,
): TemplateResult {
  return html`<span class="bar" style="--now:${health / maxHealth};--then:${then / maxHealth}">
    <i></i><i></i>${then < health ? html`<u></u>` : nothing}
  </span>`;
}

export function pips({ role, resource }: Hero): TemplateResult {
  return html`<span class="pips"
    >${Array.from({ length: MOST_RESOURCE[role] }, (_, index) => html`<i ?data-lit=${index < resource}></i>`)}</span
  >`;
}
