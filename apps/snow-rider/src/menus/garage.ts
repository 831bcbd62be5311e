import { html, icon, nothing, type Host, type TemplateResult } from '@arcade/shell';
import { openMissions } from '@arcade/snow-rider-rules/progress';
import { SLEDS, type SledStyle } from '../sleds';
import type { SnowRider } from '../types';
import { cssColour } from '../view/light';

export function chosenSled({ options, progress }: Host<SnowRider>): SledStyle {
  const style = SLEDS[options.sled];
  return style && style.price <= progress.gifts ? style : SLEDS[0];
}

/** The missions on offer, or those of a run, with a tick on the ones that it has done. */
export function missions({ text, progress }: Host<SnowRider>, run?: string): TemplateResult {
  const open = openMissions(progress, run);
  const tick = html`${icon('M5 13l5 5 9-11')}<span class="unseen">${text.missionDone}</span>`;
  if (open.length === 0) return html`<p>${text.allMissionsDone}</p>`;
  return html`<div class="missions">
    <p class="soft">${text.missions}</p>
    <ul>
      ${open.map(({ id, measure, goal }) => html`<li><i>${progress.missionsDone.includes(id) ? tick : nothing}</i>${text.goals[measure](goal)}</li>`)}
    </ul>
  </div>`;
}

function picture({ planks, runners }: SledStyle): TemplateResult {
  return html`<svg class="sled" viewBox="0 0 48 24" aria-hidden="true" fill="none" stroke-linecap="round">
    <path d="M4 21h30q10 0 10-9M12 21v-7M28 21v-7" stroke=${cssColour(runners)} stroke-width="2.5" />
    <path d="M5 13h26q10 0 6-9" stroke=${cssColour(planks[0])} stroke-width="5" />
    <path d="M9 13h22" stroke=${cssColour(planks[1])} stroke-width="2" stroke-dasharray="3 5" />
  </svg>`;
}

export function garage(host: Host<SnowRider>): TemplateResult {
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
          ${picture(style)} ${isLocked ? text.price(style.price) : text.sleds[sled]}
        </button>`;
      })}
    </div>
    ${missions(host)}
  `;
}

/** The sled that a run's gifts have just paid for, if any. */
export function newSled({ text, progress }: Host<SnowRider>, gifts: number): TemplateResult | undefined {
  const unlocked = SLEDS.findLastIndex(
    ({ price }) => price <= progress.gifts && price > progress.gifts - gifts,
  );
  const style = SLEDS[unlocked];
  return style && html`<p class="stakes">${picture(style)}${text.unlocked(text.sleds[unlocked] ?? '')}</p>`;
}
