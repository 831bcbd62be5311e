import { formatClock } from '@arcade/sim';
import { listenToFingers } from '@arcade/input';
import { delay, Figure, nothing, part, render, type Host, type Presenter } from '@arcade/shell';
import type { LabEvent } from '@arcade/escape-lab-rules/events';
import { isChapter, type State } from '@arcade/escape-lab-rules/rules';
import { isLastMinute, secondsShown } from '@arcade/escape-lab-rules/timer';
import { effects } from '../sounds';
import type { EscapeLab } from '../types';
import { CableHand } from './cable-hand';
import type { Posture } from './context';
import { flourish } from './flourishes';
import { lab } from './lab';
import { ringRole } from './stations/wheel';
import { listenToTyping } from './typing';

const ENDING_MS = { escaped: 3200, calm: 1200, locked: 400 };
/** What changes the answer at a station. */
const WORK: LabEvent['type'][] = ['flip', 'digit', 'erase', 'plug', 'turn'];
/** What brings something new in front of the player, and so puts the journal and the hints away. */
const MOVES: LabEvent['type'][] = ['walk', 'solved', 'unlock', 'use'];

export function createView(host: Host<EscapeLab>): Presenter<EscapeLab> {
  const { stage, send } = host;
  let shown: State;
  let posture: Posture = {};
  let timer: Figure | undefined;
  let isStale = false;
  let shownSeconds = NaN;
  let clockLength = 0;
  let focusedPanel: HTMLElement | null = null;
  /** Those since the last paint. What they bring on screen can be animated only once it is there. */
  let events: LabEvent[] = [];

  const currentPanel = (): HTMLElement | null => stage.querySelector('[data-current]');
  const focus = (): void =>
    (stage.querySelector<HTMLElement>('[data-first]') ?? currentPanel() ?? stage).focus({
      preventScroll: true,
    });

  const placeFocus = (panel: HTMLElement | null): void => {
    const focused = document.activeElement;
    if (panel !== focusedPanel) {
      // Back in the room, the focus returns to the place just left.
      const signpost = panel?.querySelector<HTMLElement>(
        `[name="${focusedPanel?.dataset.current ?? ''}"]:enabled`,
      );
      return signpost ? signpost.focus({ preventScroll: true }) : focus();
    }
    // Once the player is at work on a station, Enter must test it, and not press a hint that kept the focus.
    const hasStrayed = events.some(({ type }) => WORK.includes(type)) && !panel?.contains(focused);
    // A second Enter, meant for a hint that has just sold out, must not reach the station.
    const hint =
      focused?.matches('.tiers :disabled') && stage.querySelector<HTMLElement>('.told p:last-of-type');
    if (hint && !hasStrayed) return hint.focus();
    // A control that has gone, or been disabled, takes the focus with it.
    if (hasStrayed || focused?.matches('body, :disabled')) focus();
  };

  const paint = (): void => {
    isStale = false;
    render(lab({ text: host.text, send, host, hand, posture, adopt }, shown), stage);
    const panel = currentPanel();
    if (host.screen === 'playing') placeFocus(panel);
    if (panel !== focusedPanel) stage.querySelector('.journal')?.scrollTo(0, 0);
    focusedPanel = panel;
    for (const event of events) flourish(part(stage, '.lab', HTMLElement), event, shown);
    events = [];
  };

  const adopt = (change: Posture): void => {
    posture = { ...posture, remark: undefined, ...change };
    paint();
    if ('isReading' in change) stage.querySelector('.journal')?.scrollTo(0, 0);
    if (change.isAsking) flourish(part(stage, '.lab', HTMLElement), { type: 'hint' }, shown);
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
    // The clock has a fixed size, so that its ticking lays nothing out.
    const { length } = formatClock(seconds);
    if (length !== clockLength) stage.style.setProperty('--clock-length', String((clockLength = length)));
  };

  const show = (state: State): void => {
    hand.empty();
    events = [];
    isStale = true;
    draw(state);
  };

  const lifetime = new AbortController();
  listenToTyping(host, lifetime.signal);
  listenToFingers(
    stage,
    (landing) => hand.follow(landing) ?? (isChapter(shown) ? ringRole(landing, shown, send) : undefined),
    lifetime.signal,
  );

  return {
    draw,
    focus,
    show({ state }) {
      posture = {};
      show(state);
    },
    refresh: () => show(shown),
    react(event) {
      const hasMoved = MOVES.includes(event.type);
      isStale = true;
      hand.empty();
      posture = hasMoved ? {} : { isAsking: posture.isAsking, isReading: posture.isReading };
      events.push(event);
      host.vibrate(event.type === 'wrong' || event.type === 'timeUp' ? 120 : 10);
    },
    settled: ({ escaped }) =>
      delay(ENDING_MS[escaped ? (host.reducedMotion ? 'calm' : 'escaped') : 'locked']),
    dispose() {
      lifetime.abort();
      render(nothing, stage);
    },
  };
}
