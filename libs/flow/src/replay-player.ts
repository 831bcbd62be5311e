import { FrameLoop } from '@arcade/loop';
import { longestOf, type Playback, type RulebookTypes, type Verdict } from '@arcade/sim';
import { batch, signal, type Signal } from '@preact/signals-core';
import type { Venue } from './match';
import type { Scene, Stage } from './stage';

const SPEEDS = [1, 2, 4, 0.5] as const;
const TURNS_PER_SECOND = 1.5;

/** A checked recording on the stage, with its transport controls. It has no access to storage. */
export class ReplayPlayer<G extends RulebookTypes> {
  readonly verdict: Verdict<G>;
  /** The run that the controls follow. */
  readonly longest: Playback<G>;
  readonly stepsPerSecond: number;
  readonly isTurnBased: boolean;
  readonly isPlaying = signal(false);
  readonly speed = signal<number>(SPEEDS[0]);
  /** In play, it moves once a second, so that its readers are not redrawn at each frame. */
  readonly step = signal(0);
  readonly scene: Signal<Scene<G>>;
  private readonly stage: Stage<G>;
  private readonly loop: FrameLoop;
  private waiting: Promise<void> | undefined;

  constructor({ rules, clock, stage }: Venue<G>, verdict: Verdict<G>) {
    this.verdict = verdict;
    this.longest = longestOf(verdict.playback, verdict.others);
    this.stage = stage;
    this.isTurnBased = !rules.time;
    this.stepsPerSecond = rules.time?.ticksPerSecond ?? TURNS_PER_SECOND;
    this.loop = new FrameLoop(clock, this.stepsPerSecond, {
      tick: this.advance,
      draw: this.isTurnBased ? () => undefined : stage.draw,
    });
    this.scene = signal(this.sceneAt(0));
  }

  setPlaying(isPlaying: boolean): void {
    const { longest } = this;
    batch(() => {
      if (isPlaying && longest.ended) this.seek(0);
      this.isPlaying.value = isPlaying;
      this.step.value = longest.step;
    });
    this.loop[isPlaying ? 'start' : 'stop']();
  }

  nextSpeed(): void {
    this.speed.value = this.loop.speed =
      SPEEDS[SPEEDS.findIndex((speed) => speed === this.loop.speed) + 1] ?? SPEEDS[0];
  }

  seek(step: number): void {
    this.waiting = undefined;
    batch(() => {
      this.scene.value = this.sceneAt(step);
      this.step.value = this.longest.step;
    });
  }

  private sceneAt(step: number): Scene<G> {
    const { playback, recording, others } = this.verdict;
    for (const each of [playback, ...others]) each.seek(step);
    return { state: playback.state, recording, others };
  }

  private readonly advance = (): void => {
    const { stage, longest } = this;
    const { playback, others } = this.verdict;
    stage.beforeTick();
    if (this.waiting) return;
    for (const each of [playback, ...others]) each.advance((event) => stage.react(event, each.state));
    if (this.isTurnBased) stage.draw(0, 0);
    const waits = this.isTurnBased || longest.ended;
    if (waits) this.waitForStage();
    if (waits || longest.step % this.stepsPerSecond === 0) this.step.value = longest.step;
  };

  private waitForStage(): void {
    const waiting = this.stage.settled().then(() => {
      if (this.waiting !== waiting) return;
      this.waiting = undefined;
      if (this.longest.ended) this.setPlaying(false);
    });
    this.waiting = waiting;
  }
}
