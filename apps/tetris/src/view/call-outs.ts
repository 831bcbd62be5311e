import { html, nothing, part, popUp, type Host } from '@arcade/shell';
import { formatDecimal, formatTime, item } from '@arcade/sim';
import type { Key } from '@arcade/tetris-rules/finesse';
import { attackFor } from '@arcade/tetris-rules/garbage';
import { millisecondsOf } from '@arcade/tetris-rules/modes';
import { isDifficult } from '@arcade/tetris-rules/scoring';
import type { Mode, State, TetrisEvent } from '@arcade/tetris-rules/state';
import type { Tetris } from '../types';
import { weightOf } from '../weight';

const POP = { opacity: [0, 1, 1, 1, 0], scale: [1.6, 1, 1, 1, 0.9], offset: [0, 0.1, 0.5, 0.8, 1] };
const SCORED_MODES: readonly Mode[] = ['classic', 'ultra', 'zen'];
const KEY_SIGNS: Record<Key, string> = {
  left: '←',
  right: '→',
  leftWall: '|←',
  rightWall: '→|',
  cw: '↻',
  ccw: '↺',
};

/** Names a spin, a combo, a new level, a split or a finesse fault over the well. */
export function callOut(
  root: HTMLElement,
  event: TetrisEvent,
  { mode, player, splits, ticks }: State,
  host: Host<Tetris>,
): void {
  const { text, language } = host;
  const show = (selector: string, content: unknown, milliseconds = 1300): void =>
    popUp(part(root, selector, HTMLElement), content, POP, milliseconds);

  if (event.type === 'levelUp') show('.level-call', html`<strong>${text.level} ${event.level}</strong>`);
  else if (event.type === 'solved')
    show('.round-call', html`<strong class="great">${text.solved}</strong>`, 1100);
  else if (event.type === 'missed') show('.round-call', html`<strong>${text.missed}</strong>`, 1100);
  else if (event.type === 'fault' && host.options.finesseTips && mode !== 'lesson') {
    show(
      '.level-call',
      html`<span>${text.shorter}</span
        ><span>${event.keys.map((key) => html`<kbd>${KEY_SIGNS[key]}</kbd>`)} ${text.actions.drop}</span>`,
      2200,
    );
  } else if (event.type === 'split') {
    const { bestSplits } = host.progress;
    const gap =
      bestSplits.length < splits.length
        ? undefined
        : millisecondsOf(ticks - item(bestSplits, splits.length - 1)) / 1000;
    const versusBest =
      gap === undefined ? '' : `${gap < 0 ? '−' : '+'}${formatDecimal(Math.abs(gap), language)}`;
    show(
      '.level-call',
      html`<strong>${formatTime(millisecondsOf(ticks), language)}</strong><span>${versusBest}</span>`,
      2200,
    );
  } else if (event.type === 'feat') {
    const { feat, points } = event;
    const rows = player.attack === undefined ? 0 : attackFor(feat);
    const gain = SCORED_MODES.includes(mode) ? `+${points}` : rows > 0 && text.rowsSent(rows);
    const name =
      feat.lines > 1 || feat.spin !== 'none'
        ? `${text.spins[feat.spin]} ${text.clears[feat.lines] ?? ''}`
        : '';
    part(root, '.feat-call', HTMLElement).style.setProperty('--weight', weightOf(feat).toFixed(2));
    show(
      '.feat-call',
      html` ${feat.backToBack ? html`<span>${text.backToBack}</span>` : nothing}
        <strong class=${isDifficult(feat) || feat.perfect ? 'great' : ''}
          >${feat.perfect ? text.perfect : name}</strong
        >
        ${feat.combo > 0 ? html`<span>${text.combo} ×${feat.combo}</span>` : nothing}
        <b>${gain || nothing}</b>`,
    );
  }
}
