import { deliberate, html, icon, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import type { Hero } from '@arcade/boss-battle-rules/combat/combat';
import { familyOf } from '@arcade/boss-battle-rules/combat/relics';
import type { Saga } from '@arcade/boss-battle-rules/quest/state';
import type { Bargain } from '@arcade/boss-battle-rules/saga/events';
import { bargainsAt, sphinxRiddle } from '@arcade/boss-battle-rules/saga/saga';
import { HERO_NAMES } from '../options';
import type { Text } from '../text/en';
import { GLYPHS } from '../view/art/glyphs';
import { RELIC_GLYPHS } from '../view/art/quest-glyphs';
import { glyph, healthBar } from '../view/gauges';
import { READING_MS } from '../view/interludes';
import { riddleForm } from '../view/riddle-form';
import type { Desk } from './desk';

interface Choice {
  /** A class that sets its colour. */
  hue: string;
  path: string;
  name: string;
  effect: string;
  aside?: TemplateResult;
}

export function choiceButton(
  { host }: Desk,
  option: number,
  { hue, path, name, effect, aside }: Choice,
): TemplateResult {
  return html`<button
    class="button relic ${hue}"
    ${deliberate(true, READING_MS)}
    @click=${() => host.send({ type: 'choose', option })}
  >
    ${icon(path)}<span><b>${name}</b> ${effect}</span>${aside}
  </button>`;
}

/** It takes the focus itself, so that a key pressed to skip an animation chooses nothing. */
export function choicePanel(tale: string, choices: TemplateResult[]): TemplateResult {
  return html`<section class="interlude choices" tabindex="-1" data-next aria-labelledby="tale">
    <p id="tale">${tale}</p>
    ${choices}
  </section>`;
}

export function spoilsPanel(desk: Desk, { offer, relics }: Saga): TemplateResult {
  const { text } = desk.host;
  return choicePanel(
    text.takeRelic,
    offer.map((relic, option) => {
      const family = familyOf(relic);
      const [name, effect] = text.quest.relics[relic];
      const held = relics.filter((each) => familyOf(each) === family).length;
      const kin = held > 0 ? ` (${text.quest.held(held)})` : '';
      return choiceButton(desk, option, {
        hue: family,
        path: RELIC_GLYPHS[relic],
        name: `${name} · ${text.quest.families[family]}${kin}`,
        effect,
      });
    }),
  );
}

export function eventPanel(desk: Desk, saga: Saga, kind: keyof Text['quest']['deeds']): TemplateResult {
  const { text } = desk.host;
  const deeds = text.quest.deeds[kind];
  return choicePanel(
    text.quest.stops[kind].join('. '),
    bargainsAt(saga).map((bargain, option) =>
      choiceButton(desk, option, {
        hue: saga.party[bargain.hero ?? -1]?.id ?? '',
        path: bargain.hasRelic
          ? GLYPHS.crown
          : bargain.power
            ? GLYPHS.attack
            : (bargain.health ?? 0) < 0
              ? GLYPHS.fire
              : GLYPHS.health,
        name: deeds[Math.min(option, 1)] ?? '',
        effect: describeBargain(saga, bargain, text),
      }),
    ),
  );
}

export function sphinxPanel({ host }: Desk, saga: Saga): TemplateResult {
  const walkOn = html`<button
    type="button"
    class="button"
    name="walk"
    ${deliberate()}
    @click=${() => host.send({ type: 'choose', option: 0 })}
  >
    ${host.text.quest.walkOn}
  </button>`;
  return riddleForm(host, sphinxRiddle(saga), saga.riddle.wrong, walkOn);
}

/** Written from the bargain itself, so that the words cannot drift from the rules. */
export function describeBargain({ party }: Saga, bargain: Bargain, text: Text): string {
  const words = text.quest.bargain;
  const signed = (amount: number): string => `${amount > 0 ? '+' : '−'}${Math.abs(amount)}`;
  const changes = (['power', 'health', 'maxHealth'] as const).flatMap((stat) => {
    const amount = bargain[stat];
    return amount ? words[stat](signed(amount)) : [];
  });
  const who = bargain.hero === undefined ? words.everyHero : HERO_NAMES[item(party, bargain.hero).id];
  return [
    bargain.hasRelic && words.relic,
    changes.length > 0 && words.who(who, changes.join(', ')),
    bargain.menace && words.menace(signed(bargain.menace)),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function partyStrip(party: Hero[], text: Text): TemplateResult {
  return html`<div class="strip">
    ${party.map(
      (hero) =>
        html`<span class="plate ${hero.id}">
          <span class="line"
            ><b class="name">${HERO_NAMES[hero.id]}</b
            ><span>${glyph('attack', text.quest.power)}${hero.power}</span></span
          >
          ${healthBar(hero)}
          <span class="line"
            ><span
              >${glyph('health', text.stats.health)}<b translate="no" data-stat="${hero.id}-hp"
                >${hero.health}</b
              >/${hero.maxHealth}</span
            ></span
          >
        </span>`,
    )}
  </div>`;
}
