import { html, nothing, render, type Host } from '@arcade/shell';
import type { PlayerEvent } from '../rules/events';
import { isDifficult } from '../rules/scoring';
import type { Tetris } from '../types';

const SHOWN_MS = 1300;
const POP = { opacity: [0, 1, 1, 1, 0], scale: [1.6, 1, 1, 1, 0.9], offset: [0, 0.1, 0.5, 0.8, 1] };
const STILL = { opacity: [1, 1] };

/** Names a spin, a combo or a new level over the well. */
export function callOut(root: HTMLElement, event: PlayerEvent, { text, reducedMotion }: Host<Tetris>): void {
  const show = (selector: string, content: unknown): void => {
    const element = root.querySelector<HTMLElement>(selector);
    if (!element) return;
    render(content, element);
    element.animate(reducedMotion ? STILL : POP, SHOWN_MS);
  };
  if (event.type === 'levelUp') show('.level-call', html`<strong>${text.level} ${event.level}</strong>`);
  if (event.type !== 'feat') return;
  const { feat, points } = event;
  const name =
    feat.lines > 1 || feat.spin !== 'none' ? `${text.spins[feat.spin]} ${text.clears[feat.lines] ?? ''}` : '';
  show(
    '.feat-call',
    html` ${feat.backToBack ? html`<span>${text.backToBack}</span>` : nothing}
      <strong class=${isDifficult(feat) || feat.perfect ? 'great' : ''}
        >${feat.perfect ? text.perfect : name}</strong
      >
      ${feat.combo > 0 ? html`<span>${text.combo} ×${feat.combo}</span>` : nothing}
      <b>+${points}</b>`,
  );
}
