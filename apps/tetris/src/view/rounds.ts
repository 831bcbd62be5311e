import { html, nothing, part, render } from '@arcade/shell';
import type { State } from '@arcade/tetris-rules/state';
import { REST_TICKS, TICKS_PER_SECOND } from '@arcade/tetris-rules/tuning';
import type { Tetris } from '../types';

const COUNT_TICKS = REST_TICKS.countdown / 3;
const GREETING_TICKS = 8 * TICKS_PER_SECOND;

/** One player's side of a duel: the rounds won, and what is said between rounds. It is drawn from the state alone. */
export class Rounds {
  private readonly root: HTMLElement;
  private readonly text: Tetris['text'];
  private drawn = NaN;

  constructor(root: HTMLElement, text: Tetris['text']) {
    this.root = root;
    this.text = text;
  }

  draw({ bout, player, ticks }: State): void {
    if (!bout) return;
    const { root, text } = this;
    const { wins, losses, round, restTicks } = bout;
    const count = Math.min(4, Math.ceil(restTicks / COUNT_TICKS));
    const isGreeting = ticks < GREETING_TICKS && count === 0;
    const look = (wins * 5 + count) * 2 + Number(isGreeting);
    if (look === this.drawn) return;
    this.drawn = look;
    const pips = part(root, '.rounds', HTMLElement);
    pips.dataset.wins = String(wins);
    pips.setAttribute('aria-label', text.roundsWon(wins));
    part(root, '.greeting', HTMLElement).hidden = !isGreeting;
    const result = html`<strong class=${player.toppedOut ? '' : 'great'}
        >${player.toppedOut ? text.roundLost : text.roundWon}</strong
      ><b translate="no">${wins} – ${losses}</b>`;
    const countdown = html`<span>${text.round(round)}</span
      ><strong class="great" translate="no">${count}</strong>`;
    const call = part(root, '.round-call', HTMLElement);
    call.classList.toggle('held', count > 0);
    render(count > 3 ? result : count > 0 ? countdown : nothing, call);
  }
}
