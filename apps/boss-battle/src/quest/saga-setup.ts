import { html, icon, ICONS, trail, type Host, type TemplateResult } from '@arcade/shell';
import { HERO_IDS, HEROES, type HeroId } from '@arcade/boss-battle-rules/combat/heroes';
import { isUnlocked, RANK_AWARDS, UNLOCKED_BY } from '@arcade/boss-battle-rules/quest/awards';
import { HARDSHIPS } from '@arcade/boss-battle-rules/saga/ranks';
import { HERO_NAMES } from '../options';
import type { BossBattle } from '../types';
import { HERO_ART } from '../view/art/heroes';
import { glyph } from '../view/gauges';

/** The party and the rank. Players count ranks from 1. */
export function sagaSetup(host: Host<BossBattle>): TemplateResult {
  const { options, setOptions } = host;
  const words = host.text.quest;
  const hardship = HARDSHIPS[options.rank - 1];
  const ranks = RANK_AWARDS.map((award, rank) => ({ award, name: words.rank(rank + 1), picture: rank + 1 }));
  return html`<h2 id="heading">${words.pickThree}</h2>
    <div class="roster">${HERO_IDS.map((id) => heroButton(host, id))}</div>
    ${trail(host, words.ranks, ranks, options.rank, (rank) => setOptions({ rank }))}
    <p class="soft" role="status">
      <b>${words.rank(options.rank + 1)}</b> ·
      ${hardship ? `${words.hardships[hardship]} ${options.rank > 1 ? words.andBefore : ''}` : words.firstRank}
    </p>`;
}

/** A hero who joins takes the place of the one who was chosen longest ago. */
function heroButton(
  { text, options: { heroes }, awards, setOptions }: Host<BossBattle>,
  id: HeroId,
): TemplateResult {
  const words = text.quest;
  const { health, power, skills } = HEROES[id];
  const isOpen = isUnlocked(awards, id);
  const join = (): void =>
    setOptions({ heroes: [...heroes.filter((other) => other !== id), id].slice(-heroes.length) });
  return html`<button
    class="pick ${id} fire"
    aria-pressed=${heroes.includes(id)}
    ?disabled=${!isOpen}
    @click=${join}
  >
    <span class="portrait" data-stance="attack">${HERO_ART[id]}</span>
    <span>
      <b>${HERO_NAMES[id]} · ${words.heroes[id]}</b>
      ${
        isOpen
          ? html`<span class="vitals"
                >${glyph('health', text.stats.health)}${health} ${glyph('attack', words.power)}${power}</span
              >
              ${skills.map((skill) => html`<span><i>${words.actions[skill][0]}</i> · ${words.actions[skill][1]}</span>`)}`
          : html`<span>${icon(ICONS.lock)} ${words.lockedUntil((UNLOCKED_BY[id] ?? 0) + 1)}</span>`
      }
    </span>
  </button>`;
}
