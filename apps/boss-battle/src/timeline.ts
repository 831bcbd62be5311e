import { isOver } from '@arcade/boss-battle-rules/duel';
import { delay, type Host, type Presenter } from '@arcade/shell';
import type { BossBattle } from './types';

type AnyState = BossBattle['state'];
type AnyEvent = BossBattle['event'];

/** An event, and the state as it stood just then. */
export interface Beat<S, E> {
  event: E;
  state: S;
  /** How many times faster than normal it is shown. */
  pace: number;
}

/** In milliseconds, at normal speed. Other events take no time. */
export type BeatLengths<E extends AnyEvent> = Partial<Record<E['type'], number>>;

/** Even when it is skipped to, an ending is seen before the result screen covers it. */
const ENDING_MS = 500;

/** The picture or the sound, which the timeline keeps in step. */
export interface Performer<S, E> extends Pick<Presenter<BossBattle>, 'focus' | 'dispose'> {
  /** A new run, a resumed one or a seek. */
  begin: (state: S) => void;
  /** `lasts` is false for a beat that the next one follows at once. */
  perform: (beat: Beat<S, E>, lasts: boolean) => void;
  /** A beat that is skipped. */
  pass?: (beat: Beat<S, E>) => void;
  /** Every beat so far has been performed or passed. */
  rest: (state: S) => void;
}

/** The rules settle a round at once. This hands it to the performers one blow at a time. It is given only runs of its own kind. */
export function createTimeline<S extends AnyState, E extends AnyEvent>(
  host: Host<BossBattle>,
  lengths: BeatLengths<E>,
  cast: (skip: () => void) => Performer<S, E>[],
): Presenter<BossBattle> {
  let current: S | undefined;
  let incoming: Omit<Beat<S, E>, 'pace'>[] = [];
  let queue: typeof incoming = [];
  let timer: number | undefined;
  const waiting: (() => void)[] = [];

  const next = (): void => {
    timer = undefined;
    const { pace } = host.options;
    const isOnShow = host.screen === 'playing' || host.screen === 'replay';
    for (let beat = queue.shift(); beat; beat = queue.shift()) {
      const milliseconds = isOnShow ? (lengths[beat.event.type as E['type']] ?? 0) / pace : 0;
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
      current = state as S;
      queue = [];
      for (const { begin } of performers) begin(current);
      skip();
    },
    // A change of speed in mid-round takes effect at the next blow.
    refresh: () => (timer === undefined || host.screen !== 'playing') && skip(),
    react: (event, state) => void incoming.push({ event: event as E, state: structuredClone(state as S) }),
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
