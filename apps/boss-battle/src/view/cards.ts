import { html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { BEARERS } from '@arcade/boss-battle-rules/content/relics';
import { heroOf, isAlive, type Hero } from '@arcade/boss-battle-rules/fight';
import { encounterOf } from '@arcade/boss-battle-rules/legend';
import { stancesIn } from '@arcade/boss-battle-rules/duel';
import type { State } from '@arcade/boss-battle-rules/state';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { damageBy, willFall, type Forecast } from './forecast';
import { becomes, doom, glyph, healthBar, pips } from './gauges';
import { intentStrip } from './intents';
import { picker } from './picker';

export function bossCard(
  host: Host<BossBattle>,
  { phase, fight, campaign }: State,
  forecast?: Forecast,
): TemplateResult {
  const { text } = host;
  const { boss, round, relics } = fight;
  const then = forecast?.fight.boss.health;
  const health = html`<b translate="no" data-stat="boss-hp">${boss.health}</b
    >${becomes(boss.health, then) ?? `/${boss.maxHealth}`}`;
  return html`<header class="foe">
    <h2>
      ${BOSSES[boss.id].name}
      <small
        >${text.bosses[boss.id].epithet}${campaign && ` · ${relics.length + 1}/${campaign.encounters.length}`}</small
      >
    </h2>
    ${healthBar(boss, then)}
    <p>
      <span>${glyph('health', text.stats.health)}${phase === 'gauge' ? '…' : health}</span>
      <span>${glyph('attack', text.stats.attack)}<b>${boss.attack}</b></span>
      <span class="tint ${boss.element}">${icon(GLYPHS[boss.element])}${text.elements[boss.element]}</span>
      <b class="round">${text.round({ n: round })}</b>
    </p>
    ${campaign && (phase === 'fight' || phase === 'gauge') ? intentStrip(host, fight, encounterOf(campaign).intents, forecast) : nothing}
  </header>`;
}

/** With a forecast, it shows what the hero will deal this round in place of their attack. */
export function heroCard(
  host: Host<BossBattle>,
  state: State,
  hero: Hero,
  forecast?: Forecast,
): TemplateResult {
  const { text } = host;
  const { phase, fight } = state;
  const { role, name } = hero;
  const then = forecast && heroOf(forecast.fight, role);
  const isDoomed = willFall(role, forecast);
  const dealt = forecast ? damageBy(role, forecast) : 0;
  const relics = fight.relics.filter((relic) => BEARERS[relic] === role);
  const resource = html`${pips(hero)}<small>${text.resources[role]}</small
    ><span><b>${hero.resource}</b>${becomes(hero.resource, then?.resource)}</span>`;
  return html`<section
    class="card ${role}"
    aria-label="${name}, ${text.roles[role]}"
    ?data-fallen=${!isAlive(hero)}
    ?data-doomed=${isDoomed}
  >
    <div>
      <p>
        <bdi title=${name}>${name}</bdi>
        ${relics.map((relic) => html`<span title=${text.relics[relic].join(' · ')}>${glyph(relic, text.relics[relic][0])}</span>`)}
        <span
          >${glyph('health', text.stats.health)}<b translate="no" data-stat="${role}-hp">${hero.health}</b
          >${becomes(hero.health, then?.health) ?? `/${hero.maxHealth}`}</span
        >
      </p>
      ${healthBar(hero, then?.health)}
      <p>
        <span class="resource"
          >${isDoomed ? doom(text.willFall) : isAlive(hero) ? resource : text.fallen}</span
        >
        <span class=${role === 'mage' ? `tint ${fight.spell}` : ''}>
          ${role === 'mage' ? glyph(fight.spell, `${text.elements[fight.spell]}, ${text.stats.attack}`) : glyph('attack', text.stats.attack)}
          <b class=${forecast ? 'foreseen' : ''}
            >${!forecast ? hero.attack : dealt < 0 ? text.heals({ n: -dealt }) : `→${dealt}`}</b
          >
        </span>
      </p>
    </div>
    ${picker(text.factors.attack, stancesIn(state), text.stances, hero.stance, (stance) => host.send({ type: 'stance', role, stance }), !isAlive(hero) || phase !== 'fight')}
  </section>`;
}
