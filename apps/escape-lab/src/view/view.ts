import { formatClock } from '@arcade/sim';
import { listenToFingers } from '@arcade/input';
import { delay, Figure, nothing, part, render, type Host, type Presenter } from '@arcade/shell';
import type { State } from '@arcade/escape-lab-rules/rules';
import { isLastMinute, secondsShown } from '@arcade/escape-lab-rules/timer';
import { effects } from '../sounds';
import type { EscapeLab } from '../types';
import { CableHand } from './cable-hand';
import { flourish } from './flourishes';
import { lab } from './lab';
import { listenToTyping } from './typing';

const ENDING_MS = { escaped: 3200, calm: 1200, locked: 400 };

export function createView(host: Host<EscapeLab>): Presenter<EscapeLab> {
  const { stage, send } = host;
  let shown: State;
  let timer: Figure | undefined;
  let isStale = false;
  let shownSeconds = NaN;
  let focusedPanel: HTMLElement | null = null;

  const currentPanel = (): HTMLElement | null => stage.querySelector('[data-current]');
  const focus = (): void => (currentPanel() ?? stage).focus({ preventScroll: true });

  const paint = (): void => {
    isStale = false;
    render(lab({ text: host.text, send, hand }, shown), stage);
    const panel = currentPanel();
    if (host.screen === 'playing' && panel !== focusedPanel) {
      // Back in the room, the focus returns to the place just left.
      const signpost = panel?.querySelector<HTMLElement>(
        `[name="${focusedPanel?.dataset.current ?? ''}"]:enabled`,
      );
      (signpost ?? panel)?.focus({ preventScroll: true });
    }
    if (panel !== focusedPanel) stage.querySelector('.journal')?.scrollTo(0, 0);
    // A control that has gone, or been disabled, takes the focus with it.
    else if (host.screen === 'playing' && document.activeElement?.matches('body, :disabled')) focus();
    focusedPanel = panel;
  };

  const hand = new CableHand({
    onChange: paint,
    onGrab: () => host.speaker.play(effects.grab),
    move: (from, to) => send({ from, to }),
  });

  // Most calls come from the clock, and touch only its figure. In the last minute, hints also go out of reach.
  const draw = (state: State): void => {
    const seconds = secondsShown(state.timer);
    shown = state;
    if (isStale || (seconds !== shownSeconds && isLastMinute(state.timer))) paint();
    (timer ??= new Figure(stage, 'time', formatClock)).set((shownSeconds = seconds));
  };

  const show = (state: State): void => {
    hand.empty();
    isStale = true;
    draw(state);
  };

  const lifetime = new AbortController();
  listenToTyping(host, lifetime.signal);
  listenToFingers(stage, hand.follow, lifetime.signal);

  return {
    draw,
    focus,
    show: ({ state }) => show(state),
    refresh: () => show(shown),
    react(event) {
      isStale = true;
      hand.empty();
      host.vibrate(event.type === 'wrong' || event.type === 'timeUp' ? 120 : 10);
      flourish(part(stage, '.lab', HTMLElement), event);
    },
    settled: ({ escaped }) =>
      delay(ENDING_MS[escaped ? (host.reducedMotion ? 'calm' : 'escaped') : 'locked']),
    dispose() {
      lifetime.abort();
      render(nothing, stage);
    },
  };
}
