import { html, icon, nothing, type TemplateResult } from '@arcade/shell';
import { BOSS_IDS } from '@arcade/boss-battle-rules/content/bosses';
import { isAlive, type Fight } from '@arcade/boss-battle-rules/fight';
import { victimsOf, type Intent } from '@arcade/boss-battle-rules/intent';
import { ARENAS, CAMPFIRE } from './art/arenas';
import { BOSS_ART } from './art/bosses';
import { GLYPHS } from './art/glyphs';
import { HERO_ART } from './art/heroes';

/** The picture. Screen readers skip it: the cards and the story say all that it shows. */
export function scene(fight: Fight, intent: Intent | undefined, isCamp: boolean): TemplateResult {
  const { boss, heroes, spell } = fight;
  const victims = intent ? victimsOf(fight, intent) : [];
  return html`<div class="arena" aria-hidden="true">
    <div class="scene">
      <i class="haze"></i>${ARENAS[boss.id]}<i class="motes"></i><i class="motes"></i>
      ${BOSS_IDS.map((id) => (id === boss.id ? nothing : html`<div class="rival ${id}">${BOSS_ART[id]}</div>`))}
      <div class="actor boss ${boss.id}" data-move=${intent?.move ?? nothing} ?data-fallen=${!isAlive(boss)}>
        <div>${BOSS_ART[boss.id]}</div>
      </div>
      ${isCamp ? html`<div class="campfire">${CAMPFIRE}</div>` : nothing}
      ${heroes.map(
        (hero) =>
          html`<div
            class="actor hero ${hero.role} ${spell}"
            data-stance=${hero.stance}
            ?data-fallen=${!isAlive(hero) && !isCamp}
          >
            <div>${HERO_ART[hero.role]}</div>
            ${intent && victims.includes(hero) ? html`<i class="mark">${icon(GLYPHS[intent.move])}</i>` : nothing}
          </div>`,
      )}
      <div class="effects"></div>
    </div>
  </div>`;
}
