import { isTextField } from '@arcade/input';
import type { Effect } from '@arcade/synth';
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { focusablesIn } from '../controls/focus';
import type { Play } from '../flow/play';
import type { GameTypes, Screen } from '../game';
import { part } from '../view-parts';
import type { Shell } from '../shell';
import { bindingsPage } from './bindings';
import { Briefing } from './briefing';
import { dataPage } from './data';
import { tool } from './fields';

import { ICONS } from './icons';
import { pauseScreen } from './pause';
import { replayBar } from './replay-bar';
import { resultScreen } from './result';
import { dailyPage, outdatedPage, scoreList } from './scores';
import { settingsPage } from './settings';
import { modeChoice, setupScreen, titleScreen } from './title';
import { toolbar } from './toolbar';

type Content = <G extends GameTypes>(shell: Shell<G>) => TemplateResult | undefined;

const SCREENS: Record<Screen, Content | undefined> = {
  title: titleScreen,
  setup: setupScreen,
  playing: undefined,
  paused: pauseScreen,
  over: resultScreen,
  replay: replayBar,
};

/** Pages open over a screen, and close back to it. */
const PAGES = {
  settings: settingsPage,
  bindings: bindingsPage,
  scores: <G extends GameTypes>(shell: Shell<G>) => html`${modeChoice(shell)}${scoreList(shell)}`,
  daily: dailyPage,
  data: dataPage,
  outdated: outdatedPage,
  own: <G extends GameTypes>({ game, host }: Shell<G>) => game.panels?.page?.content(host),
} satisfies Record<string, Content>;

type Page = keyof typeof PAGES;

const CLICK: Effect = [{ wave: 'triangle', hz: 880, toHz: 620, gain: 0.16, decay: 0.07 }];
const NOTICE_MS = 8000;

/** Draws all that is not the stage, and keeps the focus where the player needs it. */
export class Menu<G extends GameTypes> {
  private readonly shell: Shell<G>;
  private readonly root = part(document, '#menu', HTMLElement);
  private pages: Page[] = [];
  private screen: Screen | undefined;
  private play: Play<G> | undefined;
  private readonly briefing: Briefing<G>;
  private notice = '';
  private noticeTimer: number | undefined;

  constructor(shell: Shell<G>) {
    this.shell = shell;
    this.briefing = new Briefing(shell);
    this.root.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('dialog button')) shell.synth.play(CLICK);
    });
    this.root.addEventListener('change', () => shell.synth.play(CLICK));
  }

  render(): void {
    const { director, host } = this.shell;
    const isFirst = this.screen === undefined;
    const isNewScreen = director.screen !== this.screen;
    const isNewRun = director.play !== this.play;
    this.play = director.play;
    if (isNewScreen) this.enter(director.screen);
    this.applySettings();
    host.stage.inert = director.screen !== 'playing';
    render(
      html`${this.dialog()}${toolbar(this.shell)}
        <div class="notice" role="status">${this.notice || nothing}</div>`,
      this.root,
    );
    this.briefing.render();
    // Focusing would force a layout while the page is loading. Enter works without it, until the next render.
    if (isFirst) return;
    // A control that has just gone takes the focus with it.
    if (isNewScreen || isNewRun || document.activeElement === document.body) this.focus();
  }

  open(page: Page): void {
    this.pages = page === 'bindings' ? ['settings', page] : [page];
    this.render();
    this.root.parentElement?.scrollTo(0, 0);
  }

  back(): void {
    const { director, input } = this.shell;
    const page = this.pages.pop();
    input.capture = undefined;
    if (page) {
      this.render();
      this.root.querySelector<HTMLElement>(`[name="${page}"]`)?.focus();
    } else if (director.screen === 'paused') director.resume();
    else if (director.screen === 'replay') director.stopWatching();
    else if (director.screen !== 'title') director.showTitle();
  }

  /** An empty message clears the last one. */
  notify(message: string): void {
    this.notice = message;
    clearTimeout(this.noticeTimer);
    if (message) this.noticeTimer = window.setTimeout(() => this.notify(''), NOTICE_MS);
    this.render();
  }

  /** Enter or Space. A focused button keeps them, unless it is a choice that is already made. */
  confirm(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (target.matches('button:not([aria-pressed=true]), a, summary')) return;
    event.preventDefault();
    if (this.screen === 'over' && isTextField(target)) this.focus();
    else this.pressPrimary();
  }

  pressPrimary(): void {
    this.root.querySelector<HTMLElement>('[data-primary]')?.click();
  }

  pressFocused(): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focusablesIn(document).includes(focused)) focused.click();
    else this.pressPrimary();
  }

  private enter(screen: Screen): void {
    const { input } = this.shell;
    if (this.screen === 'playing' && screen === 'over') input.guard.raise(performance.now());
    // Or a reload would open the link again.
    if ((screen !== 'title' && screen !== 'replay') || this.screen === 'replay') {
      if (location.hash) history.replaceState(null, '', location.href.replace(/#.*/s, ''));
    }
    this.briefing.enter(screen);
    if (this.screen) this.root.parentElement?.scrollTo(0, 0);
    this.screen = screen;
    this.pages = [];
    input.capture = undefined;
  }

  private applySettings(): void {
    const { director, input, profile, synth } = this.shell;
    const { music, effects, muted } = profile.settings.current;
    // Squared, since the ear hears a straight slider as all change near the bottom.
    const gain = (percent: number): number => (muted ? 0 : (percent / 100) ** 2);
    synth.setVolumes({ music: gain(music), effects: gain(effects) });
    const attributes = {
      lang: profile.language,
      'data-screen': director.screen,
      'data-page': this.pages.at(-1) ?? '',
      'data-device': input.device,
      'data-motion': profile.reducedMotion ? 'reduced' : 'full',
    };
    const page = document.documentElement;
    for (const [name, value] of Object.entries(attributes))
      if (page.getAttribute(name) !== value) page.setAttribute(name, value);
  }

  private dialog(): unknown {
    const { shell } = this;
    const { screen } = shell.director;
    const { text } = shell.profile;
    const page = this.pages.at(-1);
    const content = page
      ? html`<header>
            ${tool(text.back, ICONS.back, () => this.back(), 'back')}
            <h2 id="heading">${page === 'own' ? shell.game.panels?.page?.name(shell.host) : text[page]}</h2>
          </header>
          ${PAGES[page](shell)}`
      : SCREENS[screen]?.(shell);
    if (!content) return nothing;
    const role = screen === 'over' ? 'alertdialog' : nothing;
    return keyed(
      page ?? screen,
      html`<dialog open class=${page ? 'page' : screen} role=${role} aria-labelledby="heading">
        ${content}
      </dialog>`,
    );
  }

  private focus(): void {
    const { host, stage } = this.shell;
    if (this.screen !== 'playing') {
      const first =
        this.root.querySelector<HTMLElement>('[data-primary]') ?? this.root.querySelector('dialog button');
      first?.focus({ preventScroll: true });
    } else if (stage.view.focus) stage.view.focus();
    else host.stage.focus();
  }
}
