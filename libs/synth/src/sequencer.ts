import { parseNotes, type Note } from './notation';
import type { Tune } from './sounds';
import { chain, createFilter } from './sources';
import { TrackVoice } from './track-voice';

const FADE_SECONDS = 0.1;

/** Plays one tune in a loop, on the audio clock. */
export class Sequencer {
  readonly tune: Tune;
  /** 1 is the written tempo. */
  tempo = 1;
  private readonly volume: GainNode;
  private readonly tracks: { voice: TrackVoice; steps: (Note | undefined)[] }[];
  private step = 0;
  private stepTime: number;

  constructor(output: AudioNode, tune: Tune) {
    const { context } = output;
    this.tune = tune;
    this.volume = new GainNode(context);
    this.volume.connect(output);
    const echo = new DelayNode(context, { delayTime: 45 / tune.beatsPerMinute, maxDelayTime: 2 });
    chain(
      echo,
      createFilter(context, { type: 'lowpass', hz: 2400 }),
      new GainNode(context, { gain: 0.35 }),
      echo,
      this.volume,
    );
    this.tracks = tune.tracks.map(({ instrument, notes }) => ({
      voice: new TrackVoice(instrument, this.volume, echo),
      steps: parseNotes(notes),
    }));
    this.stepTime = context.currentTime + 0.05;
  }

  scheduleUntil(time: number): void {
    const stepSeconds = 60 / (this.tune.beatsPerMinute * this.tempo * this.tune.stepsPerBeat);
    // After a stall the tune goes on from where it was, rather than play the missed notes at once.
    this.stepTime = Math.max(this.stepTime, this.volume.context.currentTime);
    for (; this.stepTime < time; this.stepTime += stepSeconds, this.step++) {
      for (const { voice, steps } of this.tracks) {
        const note = steps[this.step % steps.length];
        if (note) voice.play(note, this.stepTime, stepSeconds);
      }
    }
  }

  stop(): void {
    const now = this.volume.context.currentTime;
    this.volume.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
    for (const { voice } of this.tracks) voice.stop(now + FADE_SECONDS);
    // The echo feeds itself, so it would never be collected while connected.
    setTimeout(() => this.volume.disconnect(), FADE_SECONDS * 3000);
  }
}
