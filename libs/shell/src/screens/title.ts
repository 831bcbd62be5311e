import type { Flow } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import { modeOf, peopleIn } from '@arcade/sim';
import { batch, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Game, GameTypes, Host } from '../game';
import type { Words } from '../words';
import { button, choice, primary, tool } from './fields';
import { hintsFor, type HintParts } from './hint';
import { ICONS } from './icons';
import { summaryOf } from './saves';

export interface ModeParts<G extends GameTypes> {
  flow: Pick<Flow<G>, 'state' | 'mode' | 'board' | 'showTitle'>;
  profile: Pick<Profile<G>, 'rulebook' | 'settings'>;
  words: Words<G>;
}

export interface TitleParts<G extends GameTypes> extends ModeParts<G>, HintParts<G> {
  game: Pick<Game<G>, 'panels' | 'summary' | 'rulebook' | 'setupFor'>;
  flow: ModeParts<G>['flow'] &
    Pick<Flow<G>, 'offeredRun' | 'begin' | 'newGame' | 'restore' | 'restart' | 'open'>;
  profile: ModeParts<G>['profile'] & Pick<Profile<G>, 'results' | 'savedRuns'>;
  host: Host<G>;
  today: ReadonlySignal<string>;
}

export function titleScreen<G extends GameTypes>(parts: TitleParts<G>): TemplateResult {
  const { game, flow, profile, host, words, today } = parts;
  const { mode, offeredRun } = flow;
  const text = words.shell;
  const best = profile.results.board(flow.board).best();
  const days = profile.results.dailies.streak(today.value);
  const savedCount = profile.savedRuns().length;
  const about = offeredRun ? summaryOf(parts, offeredRun) : words.game.modes[mode]?.about;
  const ownPage = game.panels?.page?.(host).name;
  const link = (
    label: string,
    name: 'daily' | 'scores' | 'data' | 'settings',
    path: string,
  ): TemplateResult => button(label, () => flow.open({ name }), path, name);
  return html`
    <p class="tagline" id="heading">${words.game.tagline}</p>
    ${modeChoice(parts)}
    <p class="about">${about}</p>
    <div class="row">
      ${offeredRun ? primary(text.resume, () => flow.restore(offeredRun)) : primary(host.device === 'touch' ? text.tapToStart : text.play, () => flow.begin())}
      ${offeredRun ? button(text.newGame, () => flow.newGame(), undefined, 'new') : nothing}
      ${savedCount > 0 ? html`<span class="counted" data-count=${savedCount}>${tool(`${text.pages.saves} (${savedCount})`, ICONS.list, () => flow.open({ name: 'saves' }), 'saves')}</span>` : nothing}
    </div>
    ${best ? html`<p class="best">${text.best} <b translate="no">${words.score(mode, best.score, best.slowed)}</b></p>` : nothing}
    ${game.panels?.title?.(host)}
    ${ownPage && button(ownPage, () => flow.open({ name: 'own' }), undefined, 'own')}
    ${hintsFor(parts, peopleIn(modeOf(profile.rulebook, mode), game.setupFor(mode, host.options, host.language, host.awards)))}
    <div class="row links">
      ${link(days > 0 ? `${text.pages.daily} ×${days}` : text.pages.daily, 'daily', ICONS.calendar)}
      ${link(text.pages.scores, 'scores', ICONS.trophy)} ${link(text.files, 'data', ICONS.open)}
      ${link(text.pages.settings, 'settings', ICONS.settings)}
    </div>
  `;
}

export function modeChoice<G extends GameTypes>(
  { flow, profile, words }: ModeParts<G>,
  modes: readonly { id: string }[] = profile.rulebook.modes,
): TemplateResult | undefined {
  if (modes.length === 1) return undefined;
  const names = modes.map(({ id }) => [id, words.modeName(id)] as const);
  const choose = (mode: string): void => {
    profile.settings.change({ mode });
    flow.showTitle(mode, flow.state.pages);
  };
  return html`<div class="modes">
    ${choice(words.shell.mode, names, flow.mode, (mode) => batch(() => choose(mode)))}
  </div>`;
}

export function setupScreen<G extends GameTypes>({ game, flow, host, words }: TitleParts<G>): TemplateResult {
  return html`${game.panels?.setup?.(host)}
    <div class="row sticky">
      ${button(words.shell.back, () => flow.showTitle(), ICONS.back)}
      ${primary(words.shell.start, () => flow.restart())}
    </div>`;
}
