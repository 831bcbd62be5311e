import { deliberate, html, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Advice } from '@arcade/boss-battle-rules/advice';
import { healthReport } from '../narration';
import { announcedIntent } from '@arcade/boss-battle-rules/legend';
import type { State } from '@arcade/boss-battle-rules/state';
import type { BossBattle } from '../types';
import { bossCard, heroCard } from './cards';
import { forecastOf } from './forecast';
import { campPanel, fallenPanel } from './interludes';
import { riddleForm } from './riddle-form';
import { scene } from './scene';

/** `skip` is given while a round is being shown. */
export function battle(
  host: Host<BossBattle>,
  state: State,
  advice: Advice,
  skip?: () => void,
): TemplateResult {
  const { text } = host;
  const { phase, fight, campaign } = state;
  const forecast = skip ? undefined : forecastOf(state);
  const startRound = (): boolean => host.send({ type: 'fight' });
  return html`<div
    class="battle ${fight.boss.id} ${campaign ? 'legend' : ''}"
    style="--pace:${host.options.pace}"
  >
    ${scene(fight, announcedIntent(state), phase === 'camp' && !skip)} ${bossCard(host, state, forecast)}
    <p class="doom" role="status">${advice.isDoomed && forecast ? text.doomed : nothing}</p>
    <div class="briefing"></div>
    <div class="story" role="log"></div>
    <p class="unseen" role="status">
      ${skip || phase === 'gauge' ? nothing : `${text.stats.health}, ${healthReport(fight)}`}
    </p>
    ${skip && phase !== 'riddle' ? nothing : interlude(host, state, advice)}
    <div class="party">
      ${fight.heroes.map((hero) => heroCard(host, state, hero, forecast))}
      <button
        class="button primary"
        name=${skip ? 'skip' : 'fight'}
        data-next
        ${deliberate(!skip)}
        @click=${skip ?? startRound}
      >
        ${skip ? text.skip : text.fight}
      </button>
    </div>
  </div>`;
}

function interlude(host: Host<BossBattle>, state: State, { lastChance }: Advice): TemplateResult | undefined {
  const { phase, fight, campaign } = state;
  if (phase === 'riddle') return riddleForm(host, state);
  if (phase === 'camp' && campaign) return campPanel(host, fight, campaign);
  return phase === 'fallen' ? fallenPanel(host, lastChance) : undefined;
}
