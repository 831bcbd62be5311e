import type { FlowState, Page } from '@arcade/flow';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { GameTypes, OwnPage } from '../game';
import { bindingsPage, type BindingsParts } from './bindings';
import { challengeCard, type ChallengeParts } from './challenge';
import { dailyPage, type DailyParts } from './daily';
import { tool } from './fields';
import { filesPage, importedPage, type FilesParts } from './files';
import { ICONS } from './icons';
import { pauseScreen, type PauseParts } from './pause';
import { replayBar, type ReplayParts } from './replay-bar';
import { resultScreen, type ResultParts } from './result';
import { savesPage, type SavesParts } from './saves';
import { scoresPage, type ScoresParts } from './scores';
import { settingsPage, type SettingsParts } from './settings';
import { sharePage, type ShareParts } from './share';
import { setupScreen, titleScreen, type TitleParts } from './title';

/** Each screen names the few things that it uses. This is all of them together. */
export type DialogParts<G extends GameTypes> = BindingsParts<G> &
  ChallengeParts<G> &
  DailyParts<G> &
  FilesParts<G> &
  PauseParts<G> &
  ReplayParts<G> &
  ResultParts<G> &
  SavesParts<G> &
  ScoresParts<G> &
  SettingsParts<G> &
  ShareParts<G> &
  TitleParts<G>;

/** What `data-page` says. A challenge's card is laid out as a page. */
export function pageNameOf<G extends GameTypes>({ name, pages }: FlowState<G>): string | undefined {
  return pages.at(-1)?.name ?? (name === 'challenge' ? name : undefined);
}

/** The top page, or else the screen. Nothing in play. */
export function dialog<G extends GameTypes>(parts: DialogParts<G>): unknown {
  const { state } = parts.flow;
  const page = state.pages.at(-1);
  const content = page ? pageWithHeader(parts, page) : screen(parts, state);
  if (!content) return nothing;
  const pageName = pageNameOf(state);
  return keyed(
    pageName ?? state.name,
    html`<dialog
      open
      class=${pageName ? 'page' : state.name}
      role=${!page && state.name === 'over' ? 'alertdialog' : nothing}
      aria-labelledby="heading"
    >
      ${content}
    </dialog>`,
  );
}

function screen<G extends GameTypes>(parts: DialogParts<G>, state: FlowState<G>): TemplateResult | undefined {
  switch (state.name) {
    case 'title':
      return titleScreen(parts);
    case 'setup':
      return setupScreen(parts);
    case 'challenge':
      return challengeCard(parts, state.challenge);
    case 'paused':
      return pauseScreen(parts, state.attempt);
    case 'over':
      return resultScreen(parts, state.attempt, state.standing);
    case 'replay':
      return replayBar(parts, state.player, state.from.name !== 'challenge');
    default:
      return undefined;
  }
}

function pageWithHeader<G extends GameTypes>(parts: DialogParts<G>, page: Page<G>): TemplateResult {
  const { flow, words } = parts;
  const { name, content } =
    page.name === 'own'
      ? (ownPage(parts) ?? {})
      : { name: words.shell.pages[page.name], content: pageContent(parts, page) };
  return html`<header>
      ${tool(words.shell.back, ICONS.back, () => flow.back(), 'back')}
      <h2 id="heading">${name}</h2>
    </header>
    ${content}`;
}

function ownPage<G extends GameTypes>({ flow: { state }, game, host }: DialogParts<G>): OwnPage | undefined {
  if (state.name !== 'over') return game.panels?.page?.(host);
  const page = game.panels?.resultPage?.(host, state.standing.run);
  return page && { name: page.name, content: page.content() };
}

function pageContent<G extends GameTypes>(parts: DialogParts<G>, page: Page<G>): TemplateResult | undefined {
  switch (page.name) {
    case 'settings':
      return settingsPage(parts);
    case 'bindings':
      return bindingsPage(parts);
    case 'scores':
      return scoresPage(parts);
    case 'daily':
      return dailyPage(parts, page.day);
    case 'data':
      return filesPage(parts);
    case 'imported':
      return importedPage(parts, page.report);
    case 'saves':
      return savesPage(parts, page);
    case 'share':
      return sharePage(parts, page.isOwn);
    case 'own':
      return undefined;
  }
}
