import { html, nothing, type Host, type TemplateResult } from '@arcade/shell';
import type { Advice } from '@arcade/boss-battle-rules/advice';
import { isAlive } from '@arcade/boss-battle-rules/fight';
import { exposedTo } from '@arcade/boss-battle-rules/intent';
import { announcedIntent } from '@arcade/boss-battle-rules/legend';
import { riddleIdOf, triesLeft } from '@arcade/boss-battle-rules/riddle';
import type { State } from '@arcade/boss-battle-rules/state';
import { healthReport } from '../narration';
import type { BossBattle } from '../types';
import { bossCard, heroCard } from './cards';
import { fightButton } from './fight-button';
import { forecastOf, willFall, type Forecast } from './forecast';
import { campPanel, fallenPanel } from './interludes';
import { riddleForm } from './riddle-form';
import { scene, type Tableau } from './scene';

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
  const doomed = fight.heroes.filter(({ role }) => willFall(role, forecast)).map(({ name }) => name);
  return html`<div
    class="battle ${fight.boss.id} ${campaign ? 'legend' : ''}"
    style="--pace:${host.options.pace}"
  >
    ${scene(tableauOf(state, phase === 'camp' && !skip, forecast))} ${bossCard(host, state, forecast)}
    <p class="doom" role="status">${advice.isDoomed && forecast ? text.doomed : nothing}</p>
    <div class="briefing"></div>
    <div class="story" role="log"></div>
    <p class="unseen" role="status">
      ${skip || phase === 'gauge' ? nothing : `${text.stats.health}, ${healthReport(fight)}`}
    </p>
    ${skip && phase !== 'riddle' ? nothing : interlude(host, state, advice)}
    <div class="party">
      ${fight.heroes.map((hero) => heroCard(host, state, hero, forecast))}
      ${fightButton(host, { skip, doomed })}
    </div>
  </div>`;
}

function tableauOf(state: State, isCamp: boolean, forecast?: Forecast): Tableau {
  const { fight } = state;
  const intent = announcedIntent(state);
  const exposed = intent ? exposedTo(fight, intent) : [];
  return {
    boss: { id: fight.boss.id, isFallen: !isAlive(fight.boss), move: intent?.move },
    heroes: fight.heroes.map((hero) => ({
      id: hero.role,
      stance: hero.stance,
      isFallen: !isAlive(hero) && !isCamp,
      mark: willFall(hero.role, forecast) ? 'skull' : exposed.includes(hero) ? intent?.move : undefined,
    })),
    spell: fight.spell,
    isCamp,
  };
}

function interlude(host: Host<BossBattle>, state: State, { lastChance }: Advice): TemplateResult | undefined {
  const { text } = host;
  const { phase, fight, campaign, riddle } = state;
  if (phase === 'riddle') return riddleForm(host, riddleIdOf(state), riddle.wrong);
  if (phase === 'camp' && campaign) return campPanel(host, fight, campaign);
  if (phase !== 'fallen') return undefined;
  const verdict =
    triesLeft(state) === 0
      ? text.riddleMissed
      : lastChance
        ? text.lastChance({ n: lastChance })
        : text.noChance;
  return fallenPanel(host, {
    verdict: lastChance === undefined ? '…' : verdict,
    rounds: lastChance ? [lastChance] : [],
    note: lastChance ? text.offTheBoards : '',
    yieldLabel: text.yield,
  });
}
