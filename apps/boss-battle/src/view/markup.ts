import { html, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Counsel } from '../oracle/counsel';
import { encounterOf } from '../rules/legend';
import { omenAt } from '../rules/omen';
import type { State } from '../rules/state';
import type { BossBattle } from '../types';
import { bossCard, heroCard } from './cards';
import { forecastOf } from './forecast';
import { riddleForm } from './riddle-form';
import { scene } from './scene';
import { campScroll, fallenScroll } from './scrolls';

/** A click leaves the focus where it is, so that Enter still starts the round. */
function keepFocus(event: Event): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** `skip` is given while a round is being shown. */
export function markup(
  host: Host<BossBattle>,
  state: State,
  counsel: Counsel,
  skip?: () => void,
): TemplateResult {
  const { phase, fight, campaign } = state;
  const forecast = skip ? undefined : forecastOf(state);
  const omen = campaign && phase === 'fight' ? omenAt(encounterOf(campaign).omens, fight.round) : undefined;
  const startRound = (): void => {
    // The hint has done its job, and would hide the first blows.
    if (fight.round === 1) host.notify('');
    host.send({ type: 'fight' });
  };
  return html`<div
    class="battle ${fight.boss.id} ${campaign ? 'legend' : ''}"
    style="--pace:${host.options.pace}"
    @mousedown=${keepFocus}
  >
    ${scene(fight, omen)} ${bossCard(host, state, forecast)}
    <p class="doom" role="status">${counsel.isDoomed && forecast ? host.text.doomed : nothing}</p>
    <div class="story" role="log"></div>
    ${skip && phase !== 'riddle' ? nothing : scroll(host, state, counsel)}
    <div class="party">
      ${fight.heroes.map((hero) => heroCard(host, state, hero, forecast))}
      <button class="button primary" name=${skip ? 'skip' : 'fight'} data-next @click=${skip ?? startRound}>
        ${skip ? host.text.skip : host.text.fight}
      </button>
    </div>
  </div>`;
}

function scroll(host: Host<BossBattle>, state: State, { lastChance }: Counsel): TemplateResult | undefined {
  const { phase, fight, campaign } = state;
  if (phase === 'riddle') return riddleForm(host, state);
  if (phase === 'camp' && campaign) return campScroll(host, fight, campaign);
  return phase === 'fallen' ? fallenScroll(host, lastChance) : undefined;
}
