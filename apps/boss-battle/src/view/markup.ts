import { html, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { State } from '../rules/state';
import type { BossBattle } from '../types';
import { bossCard, heroCard } from './cards';
import { riddleForm } from './riddle-form';
import { scene } from './scene';

/** A click leaves the focus where it is, so that Enter still starts the round. */
function keepFocus(event: Event): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** `skip` is given while a round is being shown. */
export function markup(host: Host<BossBattle>, state: State, skip?: () => void): TemplateResult {
  const { phase, fight } = state;
  const startRound = (): void => {
    // The hint has done its job, and would hide the first blows.
    if (fight.round === 1) host.notify('');
    host.send({ type: 'fight' });
  };
  return html`<div
    class="battle ${fight.boss.id}"
    data-phase=${phase}
    style="--pace:${host.options.pace}"
    @mousedown=${keepFocus}
  >
    ${scene(fight)} ${bossCard(host, state)}
    <div class="story" role="log"></div>
    ${phase === 'riddle' ? riddleForm(host, state) : nothing}
    <div class="party">
      ${fight.heroes.map((hero) => heroCard(host, state, hero))}
      <button class="button primary" name=${skip ? 'skip' : 'fight'} data-next @click=${skip ?? startRound}>
        ${skip ? host.text.skip : host.text.fight}
      </button>
    </div>
  </div>`;
}
