import { html, icon, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { keyed } from 'lit-html/directives/keyed.js';
import { isTyrant } from '@arcade/boss-battle-rules/combat/foes';
import { familyOf, type Relic } from '@arcade/boss-battle-rules/combat/relics';
import { BOSS_IDS, type BossId } from '@arcade/boss-battle-rules/content/bosses';
import type { Quest, Saga } from '@arcade/boss-battle-rules/quest/state';
import { ESCORTS, ROAD_ROWS } from '@arcade/boss-battle-rules/saga/map';
import { eventOf } from '@arcade/boss-battle-rules/saga/saga';
import { SIGHTS } from '../view/art/sights';
import { RELIC_GLYPHS } from '../view/art/quest-glyphs';
import { scene, scenery } from '../view/scene';
import { tipOf } from './advice';
import { eventPanel, partyStrip, sphinxPanel, spoilsPanel } from './choices';
import type { Desk } from './desk';
import { field } from './field';
import { heroFigure } from './heroes';
import { roadMap, roadPanel } from './road';
import { progressOf } from './words';

/** The land that a quest is in: that of the foes in sight, or else of the tyrant ahead. */
export function landOf({ combat, saga, phase }: Quest): BossId {
  const ahead = saga?.map[Math.max(ROAD_ROWS, saga.path.length)]?.[0]?.foes[0];
  const id = (phase === 'map' ? ahead : combat.foes[0]?.id) ?? 'sauron';
  return isTyrant(id) ? id : (BOSS_IDS.find((boss) => ESCORTS[boss].includes(id)) ?? 'sauron');
}

/** What stands behind the title and the set-up. */
export function poster(quest: Quest): TemplateResult {
  const id = landOf(quest);
  const heroes = quest.combat.heroes.map((hero) => ({ id: hero.id, stance: 'attack' as const }));
  return html`<div class="battle ${id}">${scene({ boss: { id }, heroes, spell: 'fire' })}</div>`;
}

export function questScreen(desk: Desk): TemplateResult {
  const { host, quest } = desk;
  const { text } = host;
  const { phase, saga, combat } = quest;
  const isBetween = saga && ['map', 'spoils', 'event', 'riddle'].includes(phase);
  const land = landOf(quest);
  const [name, effect] = tipOf(desk, text);
  return html`<div
    class="quest ${land} ${isBetween ? 'between' : ''}"
    data-phase=${phase}
    style="--pace:${host.options.pace}"
  >
    <div class="land" aria-hidden="true"><div class="scene">${scenery(land)}</div></div>
    <header>
      <h2 class="round">${progressOf(quest, text)}</h2>
      ${relicRow(desk, saga?.relics ?? combat.relics)}
    </header>
    <div class="briefing"></div>
    <p class="tip" role=${desk.skip ? nothing : 'status'}>
      <span><b>${name}</b> ${effect}</span>
    </p>
    <div class="unseen" role="log"></div>
    ${isBetween ? between(desk, saga) : field(desk)}
  </div>`;
}

/** One button, which explains the next relic at each press. Eight would not fit a phone. */
function relicRow({ host: { text }, attention, attend }: Desk, relics: Relic[]): unknown {
  if (relics.length === 0) return nothing;
  const explain = (): void => {
    const index = ((attention.reading?.relic ?? -1) + 1) % relics.length;
    attend({ reading: { relic: index }, tip: (words) => words.quest.relics[item(relics, index)] });
  };
  return html`<button class="held" aria-label=${text.quest.relicsHeld} @click=${explain}>
    ${relics.map((relic, index) => html`<i class=${familyOf(relic)} title=${text.quest.relics[relic].join(' · ')} ?data-read=${attention.reading?.relic === index}>${icon(RELIC_GLYPHS[relic])}</i>`)}
  </button>`;
}

function between(desk: Desk, saga: Saga): TemplateResult {
  const { phase } = desk.quest;
  const event = eventOf(saga);
  const sight = phase === 'spoils' ? 'chest' : (event ?? 'sphinx');
  const picture = html`<div class="ground" aria-hidden="true">
    <div class="foes">
      <span class="sprite sight"><span>${SIGHTS[sight]}</span></span>
    </div>
    <div class="figures-row">${saga.party.map((hero, place) => heroFigure(desk, hero, place))}</div>
  </div>`;
  return html`${phase === 'map' ? roadMap(desk, saga) : picture} ${partyStrip(saga.party, desk.host.text)}
  ${keyed(
    `${phase}${saga.path.length}`,
    phase === 'map'
      ? roadPanel(desk, saga)
      : phase === 'spoils'
        ? spoilsPanel(desk, saga)
        : event
          ? eventPanel(desk, saga, event)
          : sphinxPanel(desk, saga),
  )}`;
}
