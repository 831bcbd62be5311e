import type { BattleEvent } from '../rules/events';
import type { State } from '../rules/state';

/** An event, and the state as it stood just then. */
export interface Beat {
  event: BattleEvent;
  state: State;
}

/** At normal speed. Other events take no time. */
export const BEAT_MS: Partial<Record<BattleEvent['type'], number>> = {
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

interface Performer {
  /** Shows a beat, and gives the milliseconds to wait before the next. */
  perform: (beat: Beat) => number;
  /** Takes note of a beat that is skipped. */
  pass: (beat: Beat) => void;
  rest: () => void;
}

/** The rules settle a round at once. This shows it one blow at a time. */
export class Beats {
  private readonly performer: Performer;
  private queue: Beat[] = [];
  private waiting: (() => void)[] = [];
  private timer: number | undefined;

  constructor(performer: Performer) {
    this.performer = performer;
  }

  play(beats: Beat[]): void {
    this.passAll();
    this.queue = beats;
    this.next();
  }

  readonly skip = (): void => this.play([]);

  settled(): Promise<void> {
    return new Promise((resolve) => (this.timer === undefined ? resolve() : this.waiting.push(resolve)));
  }

  private passAll(): void {
    clearTimeout(this.timer);
    this.queue.forEach(this.performer.pass);
  }

  private readonly next = (): void => {
    const beat = this.queue.shift();
    this.timer = undefined;
    const wait = beat && this.performer.perform(beat);
    if (wait) this.timer = window.setTimeout(this.next, wait);
    else if (beat) this.next();
    else {
      this.performer.rest();
      for (const resolve of this.waiting.splice(0)) resolve();
    }
  };
}
