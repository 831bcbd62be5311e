import { html, icon, type Host, type TemplateResult } from '@arcade/shell';
import { BOSSES } from '../content/bosses';
import { isAlive, STANCES, type Hero } from '../rules/fight';
import type { State } from '../rules/state';
import { fill } from '../text/fill';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { healthBar, pips } from './gauges';

/** An icon, with its meaning for those who cannot see it. */
export function glyph(name: keyof typeof GLYPHS, meaning: string): TemplateResult {
  return html`${icon(GLYPHS[name])}<span class="unseen">${meaning}</span>`;
}

export function bossCard({ text }: Host<BossBattle>, { fight: { boss, round } }: State): TemplateResult {
  return html`<header class="foe">
    <h2>${BOSSES[boss.id].name} <small>${text.bosses[boss.id].epithet}</small></h2>
    ${healthBar(boss)}
    <p>
      <span
        >${glyph('health', text.stats.health)}<b data-stat="boss-hp">${boss.health}</b
        >/${boss.maxHealth}</span
      >
      <span>${glyph('attack', text.stats.attack)}<b>${boss.attack}</b></span>
      <span class="tint ${boss.element}">${icon(GLYPHS[boss.element])}${text.elements[boss.element]}</span>
      <b class="round">${fill(text.round, { n: round })}</b>
    </p>
  </header>`;
}

export function heroCard(host: Host<BossBattle>, { phase, fight }: State, hero: Hero): TemplateResult {
  const { text } = host;
  const { role, name } = hero;
  return html`<section
    class="card ${role}"
    aria-label="${name}, ${text.roles[role]}"
    ?data-fallen=${!isAlive(hero)}
  >
    <div>
      <p>
        <bdi>${name}</bdi>
        <span
          >${glyph('health', text.stats.health)}<b data-stat="${role}-hp">${hero.health}</b
          >/${hero.maxHealth}</span
        >
      </p>
      ${healthBar(hero)}
      <p>
        <span class="resource"
          >${isAlive(hero) ? html`${pips(hero)}<small>${text.resources[role]}</small><b>${hero.resource}</b>` : text.fallen}</span
        >
        <span class=${role === 'mage' ? `tint ${fight.spell}` : ''}>
          ${role === 'mage' ? glyph(fight.spell, `${text.elements[fight.spell]}, ${text.stats.attack}`) : glyph('attack', text.stats.attack)}<b
            >${hero.attack}</b
          >
        </span>
      </p>
    </div>
    <div class="stances">
      ${STANCES.map(
        (stance) =>
          html`<button
            aria-pressed=${hero.stance === stance}
            ?disabled=${!isAlive(hero) || phase !== 'fight'}
            @click=${() => host.send({ type: 'stance', role, stance })}
          >
            ${icon(GLYPHS[stance])}${text.stances[stance]}
          </button>`,
      )}
    </div>
  </section>`;
}
