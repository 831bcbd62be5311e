import { html, nothing, slider, type Host, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { DEFAULT_NAMES } from '../options';
import { BUDGETS, reshare, STATS, type Stat } from '@arcade/boss-battle-rules/budget';
import { ELEMENTS } from '@arcade/boss-battle-rules/elements';
import { ROLES, CLASSIC_STANCES, type Role } from '@arcade/boss-battle-rules/fight';
import { TOTALS } from '@arcade/boss-battle-rules/tuning';
import type { BossBattle } from '../types';
import { HERO_ART } from './art/heroes';
import { picker } from './picker';

/** Hero creation. A slider takes its points from the other heroes, so they are always exactly spent. */
export function heroCreation(host: Host<BossBattle>): TemplateResult {
  const { text } = host;
  return html`<h2 id="heading">${text.raiseParty}</h2>
    <p class="soft">
      ${text.budget(TOTALS)} ${text.stanceRules} ${host.mode === 'legend' ? text.guardRules : ''}
    </p>
    <div class="recruits">${ROLES.map((role, index) => recruit(host, role, index))}</div>`;
}

function recruit(host: Host<BossBattle>, role: Role, index: number): TemplateResult {
  const { text, options, setOptions, mode } = host;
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
        value=${item(options.names, index)}
        @input=${rename}
      />
      ${picker(text.factors.attack, CLASSIC_STANCES, text.stances, stance, (chosen) => setOptions({ stances: options.stances.with(index, chosen) }))}
    </div>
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
