import type { FlowState, Inbox } from '@arcade/flow';
import { effect, untracked } from '@preact/signals-core';
import { html, nothing, render } from 'lit-html';
import type { GameTypes } from './game';
import type { Notices } from './notices';
import { showBriefing, type BriefingParts } from './screens/briefing';
import { dialog, pageNameOf, type DialogParts } from './screens/dialog';
import { checkProgress, countdown } from './screens/overlays';
import { toolbar, type ToolbarParts } from './screens/toolbar';
import type { Stage } from './stage';
import { part } from './view-parts';

type PageParts<G extends GameTypes> = DialogParts<G> &
  BriefingParts<G> &
  ToolbarParts<G> & { stage: Stage<G>; notices: Notices; inbox: Inbox<G> };

/** The one path to the screen. It runs again whenever something that it read has changed. */
export function showPage<G extends GameTypes>(parts: PageParts<G>): void {
  const { game, flow, inbox, host, stage, sound, words, notices, remapping } = parts;
  const root = part(document, '#menu', HTMLElement);
  const renderBriefing = showBriefing(parts);
  let shown: FlowState<G> | undefined;

  root.addEventListener(
    'click',
    ({ target }) => (target as Element).closest('dialog button') && sound.click(),
  );
  root.addEventListener('change', () => sound.click());

  effect(() => {
    const { state, screen, scene } = flow;
    const before = shown;
    shown = state;
    const page = pageNameOf(state);
    setAttributes({
      lang: words.language,
      'data-screen': screen,
      'data-page': page ?? '',
      'data-device': host.device,
      'data-motion': host.reducedMotion ? 'reduced' : 'full',
    });
    host.stage.inert = screen !== 'playing';
    if (page !== 'bindings') remapping.cancel();
    sound.follow(flow);
    // Only an action game lays itself out differently for fingers.
    const look = [
      words.language,
      host.reducedMotion,
      host.options,
      game.pace === 'frames' && host.device === 'touch',
    ];
    untracked(() => stage.follow(scene, look, sound.speaker.hush));
    render(
      html`${dialog(parts)}${countdown(state)}${toolbar(parts)}${checkProgress(inbox, words.shell)}
        <div class="notice" role="status">${(remapping.prompt ?? notices.current) || nothing}</div>`,
      root,
    );
    renderBriefing();
    // Focusing would force a layout while the page is loading. Enter works without it, until the next redraw.
    if (before) untracked(() => placeFocus(root, before, state, () => stage.focus() || host.stage.focus()));
  });
}

function setAttributes(attributes: Record<string, string>): void {
  const page = document.documentElement;
  for (const [name, value] of Object.entries(attributes))
    if (page.getAttribute(name) !== value) page.setAttribute(name, value);
}

/** Keeps the focus where the player needs it. */
function placeFocus<G extends GameTypes>(
  root: HTMLElement,
  before: FlowState<G>,
  state: FlowState<G>,
  focusStage: () => void,
): void {
  const attemptOf = (each: FlowState<G>): unknown => ('attempt' in each ? each.attempt : undefined);
  const isInPlay = (each: FlowState<G>): boolean => ['countdown', 'playing', 'ending'].includes(each.name);
  const isSameScreen =
    attemptOf(state) === attemptOf(before) &&
    (state.name === before.name || (isInPlay(state) && isInPlay(before)));
  const closed = isSameScreen && before.pages.length > state.pages.length ? before.pages.at(-1) : undefined;
  const hasMoved = !isSameScreen || pageNameOf(before) !== pageNameOf(state);
  if (hasMoved) root.parentElement?.scrollTo(0, 0);
  // A control that has just gone takes the focus with it.
  else if (document.activeElement !== document.body) return;
  if (isInPlay(state)) return focusStage();
  const opener = closed && root.querySelector<HTMLElement>(`[name="${closed.name}"]`);
  if (opener) opener.focus();
  else
    (
      root.querySelector<HTMLElement>('[data-primary]') ?? root.querySelector<HTMLElement>('dialog button')
    )?.focus({ preventScroll: true });
}
