import { SteppedClock } from '@arcade/loop';
import type { Profile } from '@arcade/profile';
import type { Browser, Tested } from '@arcade/profile/testing';
import type { Rulebook, RulebookTypes } from '@arcade/sim';
import { Flow } from './flow';
import type { FlowGame, Notice } from './flow-game';
import { Inbox } from './inbox';

const FRAME_MS = 100;

let lastSeed = 0;

/** For tests: a game's page, with nothing to show and a clock that moves only when told to. */
export class Tab<G extends RulebookTypes> {
  readonly clock = new SteppedClock();
  readonly notices: Notice[] = [];
  readonly profile: Profile<Tested<G>>;
  readonly flow: Flow<Tested<G>>;
  readonly inbox: Inbox<Tested<G>>;

  constructor(browser: Browser, rulebook: Rulebook<G>, game: Partial<FlowGame<Tested<G>>> = {}) {
    const ignore = (): void => undefined;
    const defaults: FlowGame<Tested<G>> = {
      pace: rulebook.rules.time ? 'frames' : 'turns',
      hasSetup: () => false,
      setupFor: (mode) => ({ mode, level: 1 }),
      anonymous: () => 'Anonymous',
    };
    this.profile = browser.profile(rulebook);
    this.flow = new Flow({ ...defaults, ...game }, this.profile, {
      clock: this.clock,
      stage: { react: ignore, beforeTick: ignore, draw: ignore, settled: () => Promise.resolve() },
      randomSeed: () => ++lastSeed,
      notify: (notice) => this.notices.push(notice),
    });
    this.inbox = new Inbox(this.flow, this.profile, this.clock);
    this.flow.showTitle();
  }

  /** Lets time pass, frame by frame. */
  wait(seconds: number): void {
    this.clock.step(0);
    for (let ms = 0; ms < seconds * 1000; ms += FRAME_MS) this.clock.step(FRAME_MS);
  }

  /** Sends commands to the run that is being played. */
  play(...commands: G['command'][]): void {
    for (const command of commands) this.flow.send(command);
  }
}
