import { render, type Host } from '@arcade/shell';
import type { BossBattle } from '../types';

const STORY_LINES = 8;
/** An interlude hides the party. Asking by selector, and not by size, forces no layout. */
const USABLE = ':is([data-next], button:enabled):not(.interlude ~ .party *)';
/** At normal speed. A blow lands `IMPACT_MS` into its beat, as the style sheet and the sounds also assume. */
export const IMPACT_MS = 220;
const LINGER_MS = 1700;

export function focusNext({ stage }: Host<BossBattle>): void {
  stage.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true });
}

/** The control in use may just have been disabled or taken away. */
export function keepFocus(host: Host<BossBattle>): void {
  const used = document.activeElement;
  const isUsable = host.stage.contains(used) && used?.matches(USABLE);
  if (host.screen === 'playing' && !isUsable && !used?.closest('.toolbar')) focusNext(host);
}

export function tell({ stage }: Host<BossBattle>, line: string): void {
  const story = stage.querySelector('[role=log]');
  if (line) story?.append(Object.assign(document.createElement('p'), { textContent: line }));
  if (story && story.children.length > STORY_LINES) story.firstElementChild?.remove();
}

/** Adds a passing effect, which the style sheet animates. */
export function spawn(parent: Element | null, classes: string, pace: number, content?: unknown): void {
  const effect = Object.assign(document.createElement('div'), { className: classes });
  render(content, effect);
  parent?.append(effect);
  setTimeout(() => effect.remove(), LINGER_MS / pace);
}
