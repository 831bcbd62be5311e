import { browserClock, FrameLoop, TimerLoop, type Loop } from '@arcade/loop';
import type { Recording, Run } from '@arcade/sim';
import type { Game, GameTypes } from '../game';
import type { Stage } from './stage';

export interface PlayHooks {
  poll?: () => void;
  onEnd?: () => void;
  /** Called before each tick. */
  autopilot?: () => void;
}

/** A run on the stage, with the loop that its game's pace calls for. */
export class Play<G extends GameTypes> {
  readonly run: Run<G>;
  readonly rival: Recording<G> | undefined;
  private readonly stage: Stage<G>;
  private readonly hooks: PlayHooks;
  private readonly loop: Loop | undefined;

  constructor(pace: Game<G>['pace'], stage: Stage<G>, run: Run<G>, hooks: PlayHooks, rival?: Recording<G>) {
    this.run = run;
    this.rival = rival;
    this.stage = stage;
    this.hooks = hooks;
    run.onEvent = stage.react;
    const Kind = pace === 'frames' ? FrameLoop : TimerLoop;
    const { time } = run.rules;
    this.loop =
      time &&
      new Kind(browserClock, time.ticksPerSecond, { poll: hooks.poll, tick: this.tick, draw: stage.draw });
  }

  /** `speed` slows an action game, and marks its recording. */
  start(speed = 1): void {
    if (this.loop instanceof FrameLoop) {
      this.loop.speed = speed;
      if (speed < 1) this.run.recording.slowed = true;
    }
    this.loop?.start();
  }

  stop(): void {
    this.loop?.stop();
  }

  catchUp(): void {
    this.loop?.catchUp();
  }

  send(command: G['command']): boolean {
    this.catchUp();
    const accepted = this.run.apply(command);
    if (!(this.loop instanceof FrameLoop)) this.stage.draw(0, 0);
    if (accepted && this.run.outcome) this.hooks.onEnd?.();
    return accepted;
  }

  private readonly tick = (): void => {
    this.hooks.autopilot?.();
    // Also once the run has ended, so that what was moving comes to rest.
    this.stage.beforeTick();
    if (this.isOver()) return;
    this.run.tick();
    if (this.isOver()) this.hooks.onEnd?.();
  };

  private isOver(): boolean {
    return this.run.outcome !== undefined;
  }
}
