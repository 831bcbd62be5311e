import { html, icon, nothing, type TemplateResult } from '@arcade/shell';
import type { HeroId } from '@arcade/boss-battle-rules/combat/heroes';
import { BOSS_IDS, type BossId } from '@arcade/boss-battle-rules/content/bosses';
import type { Move } from '@arcade/boss-battle-rules/content/moves';
import type { Element } from '@arcade/boss-battle-rules/elements';
import type { Stance } from '@arcade/boss-battle-rules/fight';
import { ARENAS, CAMPFIRE } from './art/arenas';
import { BOSS_ART } from './art/bosses';
import { GLYPHS } from './art/glyphs';
import { HERO_ART } from './art/heroes';

export interface Tableau {
  boss: { id: BossId; isFallen?: boolean; move?: Move };
  /** `mark` hangs over a hero whom the next move will reach. */
  heroes: { id: HeroId; stance: Stance; isFallen?: boolean; mark?: keyof typeof GLYPHS }[];
  spell: Element;
  isCamp?: boolean;
}

export function scenery(id: BossId): TemplateResult {
  return html`<i class="haze"></i>${ARENAS[id]}<i class="motes"></i><i class="motes"></i>`;
}

/** The picture. Screen readers skip it: the cards and the story say all that it shows. */
export function scene({ boss, heroes, spell, isCamp }: Tableau): TemplateResult {
  return html`<div class="arena" aria-hidden="true">
    <div class="scene">
      ${scenery(boss.id)}
      ${BOSS_IDS.map((id) => (id === boss.id ? nothing : html`<div class="rival ${id}">${BOSS_ART[id]}</div>`))}
      <div class="actor boss ${boss.id}" data-move=${boss.move ?? nothing} ?data-fallen=${boss.isFallen}>
        <div>${BOSS_ART[boss.id]}</div>
      </div>
      ${isCamp ? html`<div class="campfire">${CAMPFIRE}</div>` : nothing}
      ${heroes.map(
        ({ id, stance, isFallen, mark }) =>
          html`<div class="actor hero ${id} ${spell}" data-stance=${stance} ?data-fallen=${isFallen}>
            <div>${HERO_ART[id]}</div>
            ${mark ? html`<i class="mark" data-mark=${mark}>${icon(GLYPHS[mark])}</i>` : nothing}
          </div>`,
      )}
      <div class="effects"></div>
    </div>
  </div>`;
}
