import { browserClock, FrameLoop } from '@arcade/loop';
import { Playback, Refusal, type Outcome, type Recording, type Rules } from '@arcade/sim';
import type { GameTypes } from '../game';
import { delay } from '../delay';
import type { Stage } from './stage';

const REPLAY_SPEEDS = [1, 2, 4, 0.5] as const;

const TURNS_PER_SECOND = 1.5;
const LONGEST_TASK_MS = 20;

export interface Verified<G extends GameTypes> {
  playback: Playback<G>;
  outcome: Outcome;
}

/** Plays a recording through, without blocking the page, to find its real result. */
export async function verify<G extends GameTypes>(
  rules: Rules<G>,
  recording: Recording<G>,
): Promise<Verified<G>> {
  const playback = new Playback(rules, recording);
  for (let deadline = performance.now() + LONGEST_TASK_MS; !playback.ended;) {
    playback.advance();
    if (performance.now() < deadline) continue;
    await delay(0);
    deadline = performance.now() + LONGEST_TASK_MS;
  }
  const { outcome } = playback;
  if (!outcome) throw new Refusal('damaged');
  recording.result = outcome;
  return { playback, outcome };
}

/** A replay on the stage, with its transport controls. It has no access to storage. */
export class Screening<G extends GameTypes> {
  readonly playback: Playback<G>;
  readonly outcome: Outcome;
  readonly finalState: G['state'];
  readonly stepsPerSecond: number;
  playing = false;
  private readonly stage: Stage<G>;
  private readonly loop: FrameLoop;
  private readonly isTurnBased: boolean;
  private readonly onChange: () => void;
  private waiting: Promise<void> | undefined;

  constructor(rules: Rules<G>, stage: Stage<G>, { playback, outcome }: Verified<G>, onChange: () => void) {
    this.playback = playback;
    this.outcome = outcome;
    this.finalState = playback.state;
    this.stage = stage;
    this.onChange = onChange;
    this.isTurnBased = !rules.time;
    this.stepsPerSecond = rules.time?.ticksPerSecond ?? TURNS_PER_SECOND;
    this.loop = new FrameLoop(browserClock, this.stepsPerSecond, {
      tick: this.step,
      draw: this.isTurnBased ? () => undefined : stage.draw,
    });
    playback.onEvent = stage.react;
  }

  get speed(): number {
    return this.loop.speed;
  }

  setPlaying(playing: boolean): void {
    if (playing && this.playback.ended) this.seek(0);
    this.playing = playing;
    this.loop[playing ? 'start' : 'stop']();
    this.stage.synth.setSuspended(!playing);
    this.onChange();
  }

  nextSpeed(): void {
    this.loop.speed = REPLAY_SPEEDS[REPLAY_SPEEDS.findIndex((speed) => speed === this.speed) + 1] ?? 1;
    this.onChange();
  }

  seek(step: number): void {
    this.waiting = undefined;
    this.playback.seek(step);
    this.stage.show(this.playback.state, true);
    this.onChange();
  }

  close(): void {
    this.waiting = undefined;
    this.loop.stop();
  }

  private readonly step = (): void => {
    const { playback, stage } = this;
    stage.beforeTick();
    if (this.waiting) return;
    playback.advance();
    if (this.isTurnBased) stage.draw(0, 0);
    const waits = this.isTurnBased || playback.ended;
    if (waits) this.waitForStage();
    if (waits || playback.step % this.stepsPerSecond === 0) this.onChange();
  };

  private waitForStage(): void {
    const waiting = this.stage.settled().then(() => {
      if (this.waiting !== waiting) return;
      this.waiting = undefined;
      if (this.playback.ended) this.setPlaying(false);
    });
    this.waiting = waiting;
  }
}
