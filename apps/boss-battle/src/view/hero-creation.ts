import { html, nothing, slider, type Host, type TemplateResult } from '@arcade/shell';
import { cleanName } from '@arcade/scores';
import { item } from '@arcade/sim';
import { DEFAULT_NAMES, isTooLong } from '../options';
import { BUDGETS, reshare, STATS, type Stat } from '@arcade/boss-battle-rules/budget';
import { ELEMENTS } from '@arcade/boss-battle-rules/elements';
import { ROLES, CLASSIC_STANCES, type Role } from '@arcade/boss-battle-rules/fight';
import type { BossBattle } from '../types';
import { HERO_ART } from './art/heroes';
import { picker } from './picker';

/** Hero creation. A slider takes its points from the other heroes, so they are always exactly spent. */
export function heroCreation(host: Host<BossBattle>, mode: keyof typeof BUDGETS): TemplateResult {
  return html`<div class="recruits">${ROLES.map((role, index) => recruit(host, mode, role, index))}</div>`;
}

function recruit(
  host: Host<BossBattle>,
  mode: keyof typeof BUDGETS,
  role: Role,
  index: number,
): TemplateResult {
  const { text, options, setOptions } = host;
  const name = item(options.names, index);
  const stance = item(options.stances, index);
  const rename = (event: Event): void =>
    setOptions({ names: options.names.with(index, (event.target as HTMLInputElement).value) });
  const points = (stat: Stat): TemplateResult => {
    const shares = options[mode][stat];
    const budget = BUDGETS[mode][stat];
    return slider(text.stats[stat], budget, item(shares, index), (wanted) =>
      setOptions({ [mode]: { ...options[mode], [stat]: reshare(shares, index, wanted, budget) } }),
    );
  };
  return html`<section class="recruit ${role} ${options.spell}" aria-label=${text.roles[role]}>
    <div class="portrait" data-stance=${stance}>${HERO_ART[role]}</div>
    <p class="soft"><b>${text.roles[role]}</b> ${text.talents[role]}</p>
    <div class="row">
      <input
        type="text"
        aria-label="${text.roles[role]}, ${text.name}"
        autocomplete="off"
        spellcheck="false"
        maxlength="100"
        placeholder=${item(DEFAULT_NAMES, index)}
        value=${name}
        @input=${rename}
      />
      ${picker(text.factors.attack, CLASSIC_STANCES, text.stances, stance, (chosen) => setOptions({ stances: options.stances.with(index, chosen) }))}
    </div>
    <p class="soft slip" role="status">
      ${isTooLong(name) ? html`<span>${text.longName({ name: cleanName(name, '') })}</span>` : nothing}
    </p>
    ${STATS.map(points)}
    ${
      role === 'mage'
        ? html`<div class="field spell">
            <span aria-hidden="true">${text.element}</span>
            ${picker(text.element, ELEMENTS, text.elements, options.spell, (spell) => setOptions({ spell }))}
          </div>`
        : nothing
    }
  </section>`;
}
