import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import { isOver } from '@arcade/boss-battle-rules/rules';
import type { State } from '@arcade/boss-battle-rules/state';
import { delay, type Host, type Presenter } from '@arcade/shell';
import type { BossBattle } from './types';

/** An event, and the state as it stood just then. */
export interface Beat {
  event: BattleEvent;
  state: State;
  /** How many times faster than normal it is shown. */
  pace: number;
}

/** At normal speed. Other events take no time. */
const BEAT_MS: Partial<Record<BattleEvent['type'], number>> = {
  strike: 800,
  wound: 900,
  reload: 700,
  fall: 800,
  cover: 500,
  heal: 600,
  unseen: 800,
  broken: 900,
  solved: 2400,
  slain: 2400,
  wipedOut: 2200,
  defeat: 1800,
};

/** Even when it is skipped to, an ending is seen before the result screen covers it. */
const ENDING_MS = 500;

/** The picture or the sound, which the timeline keeps in step. */
export interface Performer extends Pick<Presenter<BossBattle>, 'focus' | 'dispose'> {
  /** A new run, a resumed one or a seek. */
  begin: (state: State) => void;
  /** `lasts` is false for a beat that the next one follows at once. */
  perform: (beat: Beat, lasts: boolean) => void;
  /** A beat that is skipped. */
  pass?: (beat: Beat) => void;
  /** Every beat so far has been performed or passed. */
  rest: (state: State) => void;
}

/** The rules settle a round at once. This hands it to the performers one blow at a time. */
export function createTimeline(
  host: Host<BossBattle>,
  cast: (skip: () => void) => Performer[],
): Presenter<BossBattle> {
  let current: State | undefined;
  let incoming: Omit<Beat, 'pace'>[] = [];
  let queue: typeof incoming = [];
  let timer: number | undefined;
  const waiting: (() => void)[] = [];

  const next = (): void => {
    timer = undefined;
    const { pace } = host.options;
    const isOnShow = host.screen === 'playing' || host.screen === 'replay';
    for (let beat = queue.shift(); beat; beat = queue.shift()) {
      const milliseconds = isOnShow ? (BEAT_MS[beat.event.type] ?? 0) / pace : 0;
      for (const { perform, pass } of performers)
        (isOnShow ? perform : pass)?.({ ...beat, pace }, milliseconds > 0);
      if (milliseconds > 0) return void (timer = window.setTimeout(next, milliseconds));
    }
    for (const { rest } of performers) if (current) rest(current);
    for (const resolve of waiting.splice(0)) resolve();
  };

  const play = (beats: typeof incoming): void => {
    clearTimeout(timer);
    for (const beat of queue) for (const { pass } of performers) pass?.({ ...beat, pace: host.options.pace });
    queue = beats;
    next();
  };

  const skip = (): void => play([]);
  const performers = cast(skip);

  return {
    show({ state }) {
      current = state;
      queue = [];
      for (const { begin } of performers) begin(state);
      skip();
    },
    // A change of speed in mid-round takes effect at the next blow.
    refresh: () => (timer === undefined || host.screen !== 'playing') && skip(),
    react: (event, state) => void incoming.push({ event, state: structuredClone(state) }),
    draw() {
      const beats = incoming;
      incoming = [];
      if (beats.length > 0) play(beats);
    },
    async settled(state) {
      if (timer !== undefined) await new Promise<void>((resolve) => waiting.push(resolve));
      if (isOver(state)) await delay(ENDING_MS);
    },
    focus: () => performers.forEach(({ focus }) => focus?.()),
    dispose() {
      clearTimeout(timer);
      for (const { dispose } of performers) dispose?.();
    },
  };
}
