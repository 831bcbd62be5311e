import { FrameLoop, TimerLoop, type Clock, type Loop } from '@arcade/loop';
import { arbitrate, type Referee, type Rules, type RuleTypes, type Run } from '@arcade/sim';
import type { Seat } from './seat';
import type { Pace, Scene, Stage } from './stage';

/** Where a match takes place. */
export interface Venue<G extends RuleTypes> {
  rules: Rules<G>;
  pace: Pace;
  clock: Clock;
  stage: Stage<G>;
  /** Reads the input that has to be polled, just before the ticks of a frame. */
  poll?: () => void;
}

export type Step = 'tick' | 'command';

/** What is being played: one or more seats, which share one clock. The first is the one that the stage follows. */
export class Match<G extends RuleTypes> {
  readonly seats: readonly Seat<G>[];
  readonly scene: Scene<G>;
  private readonly stage: Stage<G>;
  private readonly loop: Loop | undefined;
  private readonly referee: Referee<G> | undefined;
  private readonly runs: Run<G>[];
  private onStep: ((step: Step) => void) | undefined;

  constructor(
    { rules, pace, clock, stage, poll }: Venue<G>,
    [first, ...others]: readonly [Seat<G>, ...Seat<G>[]],
    referee?: Referee<G>,
  ) {
    const Kind = pace === 'frames' ? FrameLoop : TimerLoop;
    this.seats = [first, ...others];
    this.scene = {
      state: first.state,
      recording: first.recording,
      others: others.filter(({ recording }) => recording !== first.recording),
    };
    this.stage = stage;
    this.referee = referee;
    this.runs = this.seats.flatMap(({ run }) => run ?? []);
    for (const run of this.runs) run.onEvent = (event) => stage.react(event, run.state);
    this.loop =
      rules.time && new Kind(clock, rules.time.ticksPerSecond, { poll, tick: this.tick, draw: stage.draw });
  }

  get isOver(): boolean {
    return !this.seats.some(({ isPlaying }) => isPlaying);
  }

  /** `speed` slows an action game, and marks the recordings of those who play it. */
  start(onStep: (step: Step) => void, speed = 1): void {
    this.onStep = onStep;
    if (this.loop instanceof FrameLoop) {
      this.loop.speed = speed;
      for (const { devices, isPlaying, recording } of this.seats)
        if (speed < 1 && devices && isPlaying) recording.slowed = true;
    }
    this.loop?.start();
  }

  stop(): void {
    this.onStep = undefined;
    this.loop?.stop();
  }

  /** Runs the ticks that are due. */
  catchUp(): void {
    this.loop?.catchUp();
  }

  send(command: G['command'], seatIndex = 0): boolean {
    this.catchUp();
    const isAccepted = this.seats[seatIndex]?.send(command) ?? false;
    if (this.referee) arbitrate(this.referee, this.runs);
    if (!(this.loop instanceof FrameLoop)) this.stage.draw(0, 0);
    if (isAccepted) this.onStep?.('command');
    return isAccepted;
  }

  private readonly tick = (): void => {
    // Also once the match has ended, so that what was moving comes to rest.
    this.stage.beforeTick();
    if (this.isOver) return;
    for (const seat of this.seats) seat.tick();
    if (this.referee) arbitrate(this.referee, this.runs);
    this.onStep?.('tick');
  };
}
