import { figures, html, nothing, type Host, type Panels, type TemplateResult } from '@arcade/shell';
import { SLEDS, type SledStyle } from '../content/sleds';
import { openMissions } from '../progress';
import type { SnowRider } from '../types';

const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

export function chosenSled({ options, progress }: Host<SnowRider>): SledStyle {
  const style = SLEDS[options.sled];
  return style && style.price <= progress.gifts ? style : SLEDS[0];
}

function missions({ text, progress }: Host<SnowRider>): TemplateResult {
  const open = openMissions(progress);
  if (open.length === 0) return html`<p>${text.allMissionsDone}</p>`;
  return html`<div class="missions">
    <p class="soft">${text.missions}</p>
    <ul>
      ${open.map(({ measure, goal }) => html`<li>${text.goals[measure](goal)}</li>`)}
    </ul>
  </div>`;
}

function garage(host: Host<SnowRider>): TemplateResult {
  const { text, progress } = host;
  return html`
    <p class="soft">${text.giftsGathered(progress.gifts)}</p>
    <div class="sleds choice">
      ${SLEDS.map((style, sled) => {
        const isLocked = style.price > progress.gifts;
        return html`<button
          aria-pressed=${style === chosenSled(host)}
          ?disabled=${isLocked}
          @click=${() => host.setOptions({ sled })}
        >
          <svg viewBox="0 0 48 24" aria-hidden="true" fill="none" stroke-linecap="round">
            <path d="M4 21h30q10 0 10-9M12 21v-7M28 21v-7" stroke=${css(style.runners)} stroke-width="2.5" />
            <path d="M5 13h26q10 0 6-9" stroke=${css(style.planks[0])} stroke-width="5" />
            <path d="M9 13h22" stroke=${css(style.planks[1])} stroke-width="2" stroke-dasharray="3 5" />
          </svg>
          ${isLocked ? text.price(style.price) : text.sleds[sled]}
        </button>`;
      })}
    </div>
    ${missions(host)}
  `;
}

export const panels: Panels<SnowRider> = {
  page: { name: ({ text }) => text.garage, content: garage },
  pause: missions,
  result({ text, progress }, { sled, tally }) {
    const unlocked = SLEDS.findLastIndex(
      ({ price }) => price <= progress.gifts && price > progress.gifts - tally.gifts,
    );
    return html`${figures([
      [text.distance, `${Math.floor(sled.z)} m`],
      [text.gifts, tally.gifts],
      [text.nearMisses, tally.nearMisses],
    ])}
    ${unlocked > 0 ? html`<p class="record">${text.unlocked(text.sleds[unlocked] ?? '')}</p>` : nothing}`;
  },
};
