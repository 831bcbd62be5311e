import type { Entry } from '@arcade/scores';
import { html, nothing, type TemplateResult } from 'lit-html';
import { pageAddress } from '../flow/exchange';
import { formatDay } from '../formats';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { utcDay } from '../storage/daily';
import { boardTable } from './board-table';
import { button, primary, tool } from './fields';
import { ICONS } from './icons';

export function scoreText<G extends GameTypes>(
  { profile, director }: Shell<G>,
  score: number,
  mode = director.mode,
): string {
  return profile.records.mode(mode).formatScore?.(score, profile.language) ?? String(score);
}

export function scoreList<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { host, exchange, profile } = shell;
  const trailing = (entry: Entry): TemplateResult => {
    const replay = profile.records.replayOf(entry);
    return html`<time>${formatDay(entry.date, host.language)}</time>
      ${replay ? tool(`${profile.text.watch} ${entry.username}`, ICONS.play, () => exchange.watch(replay)) : html`<i></i>`}`;
  };
  return boardTable(host, { formatScore: (score) => scoreText(shell, score), trailing });
}

export function dailyPage<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { game, host, exchange, profile } = shell;
  const { text, records } = profile;
  const today = utcDay(Date.now());
  const best = records.dailyBest(today);
  const score = best && scoreText(shell, best.score, game.dailyMode);
  const length = records.streak(today);
  const days = length > 0 && text.streak(length);
  const share = async (): Promise<void> => {
    const result = [host.text.title, today, score, best?.slowed && text.slowed, days, pageAddress()]
      .filter(Boolean)
      .join(' · ');
    if (!(await exchange.shareText(result))) exchange.download('daily', result);
  };
  return html`
    <p>${text.dailyAbout}</p>
    <p class="soft">
      ${[formatDay(`${today}T12:00`, host.language), host.text.modes[game.dailyMode]?.name, days].filter(Boolean).join(' · ')}
    </p>
    ${score === undefined ? nothing : html`<p class="best">${text.bestToday} <b>${score}</b></p>`}
    ${primary(text.play, () => exchange.playDaily())}
    ${best ? button(text.shareResult, () => void share(), ICONS.share) : nothing}
  `;
}

export function outdatedPage<G extends GameTypes>(shell: Shell<G>): TemplateResult | undefined {
  const { director, exchange, profile } = shell;
  if (!exchange.outdated) return undefined;
  const { packed, mode } = exchange.outdated;
  return html`
    ${packed.result && html`<p class="final">${scoreText(shell, packed.result.score, mode)}</p>`}
    <p>${profile.text.outdatedAbout}</p>
    ${primary(profile.text.playSeed, () => director.begin({ seed: packed.seed }, mode))}
  `;
}
