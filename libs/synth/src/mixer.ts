import { DroneVoice } from './drone';
import { playLayer } from './effect';
import { Sequencer } from './sequencer';
import type { Drone, Effect, Tune } from './sounds';
import { chain } from './sources';

export interface Volumes {
  music: number;
  effects: number;
}

/** The audio graph of a game, on a live or an offline context. */
export class Mixer {
  private readonly music: GainNode;
  private readonly effects: GainNode;
  private readonly drones = new Map<Drone, DroneVoice>();
  private sequencer: Sequencer | undefined;

  constructor(context: BaseAudioContext, volumes: Volumes) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -8,
      knee: 6,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    // The limiter adds make-up gain of its own, which this takes back.
    chain(limiter, new GainNode(context, { gain: 0.8 }), context.destination);
    this.music = new GainNode(context, { gain: volumes.music });
    this.effects = new GainNode(context, { gain: volumes.effects });
    this.music.connect(limiter);
    this.effects.connect(limiter);
  }

  setVolumes({ music, effects }: Volumes): void {
    const now = this.music.context.currentTime;
    this.music.gain.setTargetAtTime(music, now, 0.02);
    this.effects.gain.setTargetAtTime(effects, now, 0.02);
  }

  play(effect: Effect, semitones = 0): void {
    for (const layer of effect) playLayer(this.effects, layer, 2 ** (semitones / 12));
  }

  setDrone(drone: Drone, level: number, semitones = 0): void {
    const voice = this.drones.get(drone) ?? new DroneVoice(this.effects, drone);
    this.drones.set(drone, voice);
    voice.set(level, semitones);
  }

  stopDrones(): void {
    for (const voice of this.drones.values()) voice.stop();
    this.drones.clear();
  }

  /** The tune that is already playing goes on, at the new tempo. */
  setTune(tune: Tune | undefined, tempo = 1): void {
    if (tune !== this.sequencer?.tune) {
      this.sequencer?.stop();
      this.sequencer = tune && new Sequencer(this.music, tune);
    }
    if (this.sequencer) this.sequencer.tempo = tempo;
  }

  scheduleUntil(time: number): void {
    this.sequencer?.scheduleUntil(time);
  }
}
