import { button, html, ICONS, nothing, type Host, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { signal } from '@preact/signals-core';
import { ROLES } from '@arcade/boss-battle-rules/fight';
import { TOTALS } from '@arcade/boss-battle-rules/tuning';
import { PARTIES, PARTY_IDS, type Party, type PartyId } from '../parties';
import type { BossBattle } from '../types';
import { HERO_ART } from './art/heroes';
import { glyph } from './gauges';
import { heroCreation } from './hero-creation';

const isCustomising = signal(false);

/** The set-up of a duel: ready-made parties, with the full form one press away. */
export function partyChoice(host: Host<BossBattle>, mode: 'classic' | 'legend'): TemplateResult {
  const { text, options } = host;
  const isForm = isCustomising.value;
  const toggle = button(
    isForm ? text.readyMade : text.customise,
    () => (isCustomising.value = !isForm),
    ICONS.settings,
    'customise',
  );
  const rules = `${text.stanceRules} ${mode === 'legend' ? text.guardRules : ''}`;
  const current: Party = { ...options[mode], stances: options.stances };
  const chosen = PARTY_IDS.find((id) => isSameParty(PARTIES[id], current));
  const choose = (id: PartyId): void => {
    const { stances, health, attack } = PARTIES[id];
    host.setOptions({ [mode]: { health, attack }, stances });
  };
  return html`<div class="setup-head">
      <h2 id="heading">${text.raiseParty}</h2>
      ${toggle}
    </div>
    <p class="soft">${isForm ? text.budget(TOTALS) : ''} ${rules}</p>
    ${
      isForm
        ? heroCreation(host, mode)
        : html`<div class="parties" role="group" aria-label=${text.readyMade}>
            ${PARTY_IDS.map((id) => partyButton(host, text.parties[id], PARTIES[id], id === chosen, () => choose(id)))}
            ${chosen ? nothing : partyButton(host, [text.ownParty, ''], current, true, () => undefined)}
          </div>`
    }`;
}

function isSameParty(a: Party, b: Party): boolean {
  const keyOf = ({ health, attack, stances }: Party): string => [health, attack, stances].join();
  return keyOf(a) === keyOf(b);
}

function partyButton(
  { text, options }: Host<BossBattle>,
  [name, about]: readonly [string, string],
  { health, attack, stances }: Party,
  isChosen: boolean,
  onChoose: () => void,
): TemplateResult {
  return html`<button class="pick ${options.spell}" aria-pressed=${isChosen} @click=${onChoose}>
    <span><b>${name}</b> ${about}</span>
    <span class="trio">
      ${ROLES.map(
        (role, index) =>
          html`<span class=${role}>
            <span class="portrait" data-stance=${item(stances, index)}>${HERO_ART[role]}</span>
            <span class="unseen">${text.roles[role]}</span>
            <span>${glyph('health', text.stats.health)}${item(health, index)}</span>
            <span>${glyph('attack', text.stats.attack)}${item(attack, index)}</span>
          </span>`,
      )}
    </span>
  </button>`;
}
