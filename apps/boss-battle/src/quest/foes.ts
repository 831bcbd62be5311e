import { html, icon, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import {
  firstStanding,
  forceOf,
  isWon,
  moveOf,
  stands,
  type Foe,
} from '@arcade/boss-battle-rules/combat/combat';
import { isAimed, isSweeping, isTyrant, type FoeId } from '@arcade/boss-battle-rules/combat/foes';
import { needsTarget, skillOf } from '@arcade/boss-battle-rules/combat/orders';
import { victimOf } from '@arcade/boss-battle-rules/combat/strikes';
import { ROUNDS_ANNOUNCED } from '@arcade/boss-battle-rules/tuning';
import { HERO_NAMES } from '../options';
import { BOSS_ART } from '../view/art/bosses';
import { GLYPHS } from '../view/art/glyphs';
import { MINION_ART } from '../view/art/minions';
import { ACTION_GLYPHS, MOVE_GLYPHS } from '../view/art/quest-glyphs';
import { becomes, healthBar } from '../view/gauges';
import type { Desk } from './desk';
import { aimerFrom } from './orders';
import { status } from './status';
import { moveEntry, nameAt } from './words';

export function foeArt(id: FoeId): unknown {
  return isTyrant(id) ? BOSS_ART[id] : MINION_ART[id];
}

export function foeColumn(desk: Desk, foe: Foe, place: number): TemplateResult {
  const { host, quest, preview, attention, attend } = desk;
  const { text } = host;
  const name = nameAt(quest.combat, place, text);
  const then = preview?.after.foes[place]?.health;
  const aim = (): void => {
    const { hero } = attention;
    const order = quest.plan[hero ?? -1];
    if (hero === undefined || !order) return;
    host.send({ type: 'order', hero, ...order, target: place });
    attend({ hero: aimerFrom(quest, hero + 1), ...reading(desk, place, 0) });
  };
  return html`<div
    class="foe-column ${isTyrant(foe.id) ? 'leader' : ''}"
    data-foe=${place}
    ?data-fallen=${!stands(foe)}
  >
    ${intents(desk, place, name)}
    <button class="target" ?disabled=${!stands(foe)} @click=${aim}>
      <span class="sprite ${foe.id}" data-move=${moveOf(preview?.turn.combat.foes[place] ?? foe).kind}>
        <span>${foeArt(foe.id)}</span>
        <span class="aims" aria-hidden="true">${preview && aimsAt(desk, place)}</span>
        ${then === 0 && stands(foe) ? html`<span class="slain">${icon(GLYPHS.skull)}</span>` : nothing}
        <span class="effects"></span>
      </span>
      <span class="plate">
        <span class="line">
          <span class="name">${name}</span>
          <span
            ><b translate="no" data-stat=${place === 0 ? 'boss-hp' : `foe-${place}-hp`}>${foe.health}</b
            >${becomes(foe.health, then)}</span
          >
        </span>
        ${healthBar(foe, then)}
        <span class="statuses">
          ${status('poison', ACTION_GLYPHS.venom, text.quest.poison, foe.poison)}
          ${status('marked', ACTION_GLYPHS.mark, text.quest.marked, foe.marked)}
        </span>
      </span>
    </button>
  </div>`;
}

function aimsAt({ quest: { combat, plan } }: Desk, place: number): unknown[] {
  return combat.heroes.map((hero, index) => {
    const { action, target } = item(plan, index);
    return stands(hero) && needsTarget(hero, action) && target === place
      ? html`<i class=${hero.id}>${icon(ACTION_GLYPHS[skillOf(hero, action) ?? 'strike'])}</i>`
      : nothing;
  });
}

function reading({ quest, preview }: Desk, place: number, ahead: number): Desk['attention'] {
  const combat = preview?.turn.combat ?? quest.combat;
  const foe = item(combat.foes, place);
  return {
    reading: { foe: place, ahead },
    tip(text) {
      const [name, effect] = moveEntry(combat, foe, moveOf(foe, ahead), text);
      return [`${item(text.quest.when, ahead)} · ${name}`, effect];
    },
  };
}

/** Each press explains the next of the announced moves. */
function intents(desk: Desk, place: number, name: string): TemplateResult {
  const { host, quest, attention, attend } = desk;
  const read = (attention.reading?.foe === place ? attention.reading.ahead : undefined) ?? -1;
  return html`<button
    class="omens"
    ?disabled=${!stands(item(quest.combat.foes, place))}
    @click=${() => attend(reading(desk, place, (read + 1) % ROUNDS_ANNOUNCED))}
  >
    <span class="unseen">${host.text.quest.movesOf(name)}</span>
    ${Array.from({ length: ROUNDS_ANNOUNCED }, (_, ahead) => intent(desk, place, ahead, ahead === read))}
  </button>`;
}

function intent(desk: Desk, place: number, ahead: number, isRead: boolean): TemplateResult {
  const {
    host: { text },
    quest,
    preview,
  } = desk;
  const combat = preview?.turn.combat ?? quest.combat;
  const foe = item(combat.foes, place);
  const move = moveOf(foe, ahead);
  const force = forceOf(combat, foe, move);
  const reached =
    preview && ahead === 0 ? victimOf(preview.turn, move) : firstStanding(combat.heroes, move.target);
  const victim = isAimed(move.kind) ? combat.heroes[reached]?.id : undefined;
  const whom = victim ? HERO_NAMES[victim] : isSweeping(move.kind) ? text.everyone : '';
  const [name] = text.quest.moves[move.kind];
  const foiled = ahead === 0 ? foilOf(desk, place) : undefined;
  return html`<span
    class="omen ${victim ?? ''}"
    ?data-read=${isRead}
    ?data-foiled=${foiled !== undefined}
    ?data-aimed=${whom !== '' && force > 0}
  >
    ${icon(MOVE_GLYPHS[move.kind])}<span class="move">${name}</span>
    ${force > 0 ? html`<b>${force}</b>` : nothing}
    <span class="whom">${foiled ?? whom}</span>
  </span>`;
}

/** Why this round's move will not be played, if it will not. */
function foilOf({ host: { text }, preview }: Desk, place: number): string | undefined {
  if (!preview) return undefined;
  for (const event of preview.events) {
    if (!('foe' in event) || event.foe !== place) continue;
    if (event.type === 'move') return undefined;
    if (event.type === 'foiled') return text.quest.foiled[event.how];
    if (event.type === 'felled') return text.quest.slain;
  }
  return isWon(preview.after) ? text.quest.flees : undefined;
}
