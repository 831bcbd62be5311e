import { html, icon, ICONS, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { stands, type Hero } from '@arcade/boss-battle-rules/combat/combat';
import { ACTIONS, needsTarget, skillOf, waitOf } from '@arcade/boss-battle-rules/combat/orders';
import { HERO_NAMES } from '../options';
import { GLYPHS } from '../view/art/glyphs';
import { HERO_ART } from '../view/art/heroes';
import { ACTION_GLYPHS } from '../view/art/quest-glyphs';
import { becomes, doom, healthBar } from '../view/gauges';
import type { Desk } from './desk';
import { aimerFrom, nextTarget } from './orders';
import { befalls, damageBy } from './preview';
import { status } from './status';
import { actionEntry, nameAt } from './words';

export function heroFigure(
  { quest, preview, attention, attend }: Desk,
  hero: Hero,
  place: number,
): TemplateResult {
  const isWarded = (preview?.turn.combat.heroes[place] ?? hero).block > 0;
  return html`<div
    class="sprite ${hero.id} fire"
    data-hero=${place}
    data-stance=${isWarded ? 'defence' : 'attack'}
    ?data-fallen=${!stands(hero)}
    ?data-chosen=${preview && attention.hero === place}
    @click=${() => attend({ hero: aimerFrom(quest, place), tip: undefined })}
  >
    <span>${HERO_ART[hero.id]}</span>
    ${befalls('down', place, preview) ? html`<span class="slain">${icon(GLYPHS.skull)}</span>` : nothing}
    <span class="effects"></span>
  </div>`;
}

export function heroCard(desk: Desk, hero: Hero, place: number): TemplateResult {
  const { host, quest, preview, attention, attend } = desk;
  const { text } = host;
  const name = HERO_NAMES[hero.id];
  const then = preview?.after.heroes[place]?.health;
  const isDoomed = befalls('down', place, preview);
  return html`<section
    class="card ${hero.id}"
    aria-label="${name}, ${text.quest.heroes[hero.id]}"
    data-card=${place}
    ?data-fallen=${!stands(hero)}
    ?data-doomed=${isDoomed}
  >
    <button
      class="plate"
      aria-pressed=${attention.hero === place}
      ?disabled=${!stands(hero)}
      @click=${() => attend({ hero: aimerFrom(quest, place), tip: undefined, reading: undefined })}
    >
      <span class="line">
        <b class="name">${name}</b>
        ${status('power', GLYPHS.attack, text.quest.power, hero.power + hero.edge)}
        ${status('block', GLYPHS.defence, text.quest.block, (preview?.turn.combat.heroes[place] ?? hero).block)}
        <span
          ><span class="unseen">${text.stats.health}</span
          ><b translate="no" data-stat="${hero.id}-hp">${hero.health}</b
          >${becomes(hero.health, then) ?? html`<span class="most">/${hero.maxHealth}</span>`}</span
        >
      </span>
      ${healthBar(hero, then)}
      <span class="line"
        >${!stands(hero) ? text.fallen : preview && orderLine(desk, hero, place)}${isDoomed ? doom(text.willFall) : nothing}</span
      >
    </button>
    <div class="picker" role="group" aria-label=${name}>
      ${ACTIONS.map((action) => actionButton(desk, hero, place, action))}
    </div>
    <span class="effects"></span>
  </section>`;
}

/** Whom the hero's order is aimed at, and what comes of it. */
function orderLine({ host: { text }, quest, preview }: Desk, hero: Hero, place: number): TemplateResult {
  const { action, target } = item(quest.plan, place);
  const dealt = preview ? damageBy(place, preview) : 0;
  const aim = needsTarget(hero, action)
    ? `▸\u00a0${nameAt(quest.combat, target, text)}`
    : actionEntry(hero, action, text)[0];
  const slip = befalls('wasted', place, preview)
    ? text.quest.wasted
    : befalls('charmed', place, preview)
      ? text.quest.charmed
      : dealt < 0 && text.heals({ n: -dealt });
  return html`<span class="aim">${aim}</span
    >${slip ? html`<b class="slip">${slip}</b>` : dealt > 0 ? html`<b class="foreseen">−${dealt}</b>` : nothing}`;
}

/** A skill that is resting can still be pressed, to read what it does. */
function actionButton(
  { host, quest, attention, attend }: Desk,
  hero: Hero,
  place: number,
  action: number,
): TemplateResult {
  const { text } = host;
  const order = item(quest.plan, place);
  const wait = waitOf(hero, action);
  const press = (): void => {
    const isAgain = order.action === action && attention.hero === place;
    const command = isAgain
      ? nextTarget(quest, place)
      : ({ type: 'order', hero: place, ...order, action } as const);
    if (command) host.send(command);
    attend({
      hero: aimerFrom(quest, place),
      tip: (words) => actionEntry(hero, action, words),
      reading: undefined,
    });
  };
  return html`<button
    aria-pressed=${order.action === action && stands(hero)}
    aria-disabled=${wait > 0}
    title=${actionEntry(hero, action, text)[1]}
    ?disabled=${!stands(hero)}
    @click=${press}
  >
    ${wait > 0 ? html`<b class="wait" aria-hidden="true">${quest.saga || quest.puzzle ? html`${icon(GLYPHS.reversal)}${wait}` : icon(ICONS.lock)}</b>` : icon(ACTION_GLYPHS[skillOf(hero, action) ?? 'strike'])}
    ${actionEntry(hero, action, text)[0]}${wait > 0 ? html`<span class="unseen">, ${text.quest.readyIn(wait)}</span>` : nothing}
  </button>`;
}
