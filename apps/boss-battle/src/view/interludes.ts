import { deliberate, html, icon, type Host, type TemplateResult } from '@arcade/shell';
import { STYLES } from '@arcade/boss-battle-rules/content/moves';
import { BEARERS, type Relic } from '@arcade/boss-battle-rules/content/relics';
import { heroOf, type Fight } from '@arcade/boss-battle-rules/fight';
import { encounterOf, healthAfterCamp, relicsOffered } from '@arcade/boss-battle-rules/legend';
import type { Campaign } from '@arcade/boss-battle-rules/state';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { describeMove } from './intents';

/** A choice of relics appears where Skip was, and nobody has read it sooner than this. */
export const READING_MS = 800;

// A panel takes the focus itself, so that a key pressed to skip an animation chooses nothing.

export function campPanel(
  { text, send }: Host<BossBattle>,
  fight: Fight,
  campaign: Campaign,
): TemplateResult {
  const { id, element } = encounterOf(campaign);
  const { signature, attack } = STYLES[id];
  const offer = (relic: Relic): TemplateResult => {
    const [name, effect] = text.relics[relic];
    return html`<button
      class="button relic ${BEARERS[relic]}"
      ${deliberate(true, READING_MS)}
      @click=${() => send({ type: 'relic', relic })}
    >
      ${icon(GLYPHS[relic])}<span
        ><b>${name} · <bdi>${heroOf(fight, BEARERS[relic]).name}</bdi></b> ${effect}</span
      >
    </button>`;
  };
  return html`<section class="interlude camp" tabindex="-1" data-next aria-labelledby="tale">
    <p id="tale">${text.bosses[id].road}</p>
    <p class="soft">
      <span class="tint ${element}">${text.elements[element]}</span> · <b>${text.moves[signature][0]}</b> ·
      ${describeMove(signature, attack, text)}
    </p>
    <p class="soft">
      ${text.rested}
      ${fight.heroes.map((hero) => html`<b class=${hero.role}><bdi>${hero.name}</bdi> ${hero.health}→${healthAfterCamp(hero)}</b> `)}
    </p>
    <h3>${text.takeRelic}</h3>
    <div class="relics">${relicsOffered(campaign).map(offer)}</div>
  </section>`;
}

interface Fall {
  verdict: string;
  /** The rounds to which a rewind is offered, the best first. */
  rounds: number[];
  /** What a rewind costs. */
  note: string;
  yieldLabel: string;
}

/** The note comes last, where Skip has just been, so that a late tap on Skip gives nothing up. */
export function fallenPanel(
  { text, send }: Host<BossBattle>,
  { verdict, rounds, note, yieldLabel }: Fall,
): TemplateResult {
  return html`<section class="interlude fallen" tabindex="-1" data-next aria-label=${text.lost}>
    <p id="tale" role="status">${verdict}</p>
    ${rounds.map(
      (round, index) =>
        html`<button
          class="button ${index === 0 ? 'primary' : ''}"
          name="rewind"
          ${deliberate()}
          @click=${() => send({ type: 'rewind', round })}
        >
          ${icon(GLYPHS.reversal)}${text.rewind({ n: round })}
        </button>`,
    )}
    <button class="button" name="yield" ${deliberate()} @click=${() => send({ type: 'yield' })}>
      ${yieldLabel}
    </button>
    <p class="soft note">${note}</p>
  </section>`;
}
