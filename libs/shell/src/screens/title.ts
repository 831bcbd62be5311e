import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameTypes } from '../game';
import type { Shell } from '../shell';
import { utcDay } from '../storage/daily';
import { button, choice, primary } from './fields';
import { hint } from './hint';
import { ICONS } from './icons';
import { scoreText } from './scores';

export function titleScreen<G extends GameTypes>(shell: Shell<G>): TemplateResult {
  const { game, host, director, menu, profile } = shell;
  const { text } = profile;
  const save = director.savedRun();
  const startOver = (): void => {
    if (save) profile.saves.forget(save.recording);
    director.begin();
  };
  const best = host.topTen()[0];
  const days = profile.records.streak(utcDay(Date.now()));
  return html`
    <p class="tagline" id="heading">${host.text.tagline}</p>
    ${modeChoice(shell)}
    ${game.modes.length > 1 ? html`<p class="about">${host.text.modes[director.mode]?.about}</p>` : nothing}
    <div class="row">
      ${save ? primary(text.resume, () => director.restore(save)) : primary(startLabel(shell), () => director.begin())}
      ${save ? button(text.newGame, startOver) : nothing}
    </div>
    ${best ? html`<p class="best">${text.best} <b>${scoreText(shell, best.score)}</b></p>` : nothing}
    ${game.panels?.title?.(host)}
    ${game.panels?.page && button(game.panels.page.name(host), () => menu.open('own'), undefined, 'own')}
    ${hint(shell)}
    <div class="row links">
      ${button(days > 0 ? `${text.daily} ×${days}` : text.daily, () => menu.open('daily'), ICONS.calendar, 'daily')}
      ${button(text.scores, () => menu.open('scores'), ICONS.trophy, 'scores')}
      ${button(text.files, () => menu.open('data'), ICONS.open, 'data')}
      ${button(text.settings, () => menu.open('settings'), ICONS.settings, 'settings')}
    </div>
  `;
}

function startLabel<G extends GameTypes>({ profile, input: { device } }: Shell<G>): string {
  return device === 'touch' ? profile.text.tapToStart : profile.text.play;
}

export function modeChoice<G extends GameTypes>({
  game,
  host,
  director,
  profile,
}: Shell<G>): TemplateResult | undefined {
  if (game.modes.length === 1) return undefined;
  const names = game.modes.map(({ id }) => [id, host.text.modes[id]?.name ?? id] as const);
  return html`<div class="modes">
    ${choice(profile.text.mode, names, director.mode, (mode) => {
      profile.settings.change({ mode });
      director.showTitle(mode);
    })}
  </div>`;
}

export function setupScreen<G extends GameTypes>({
  game,
  host,
  director,
  profile,
}: Shell<G>): TemplateResult {
  return html`${game.panels?.setup?.(host)}
    <div class="row sticky">
      ${button(profile.text.back, () => director.showTitle(), ICONS.back)}
      ${primary(profile.text.start, () => director.restart())}
    </div>`;
}
