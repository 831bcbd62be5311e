import type { Drone } from './sounds';
import { chain, createFilter, createSource, type Source } from './sources';

const GLIDE_SECONDS = 0.05;

export class DroneVoice {
  private readonly drone: Drone;
  private readonly volume: GainNode;
  private readonly detune: AudioParam;
  private readonly sources: Source[];

  constructor(output: AudioNode, drone: Drone) {
    const { context } = output;
    const source = createSource(context, drone.wave, drone.hz);
    const filter = drone.filter && createFilter(context, drone.filter);
    const tremolo = new GainNode(context, { gain: 1 - (drone.sway?.level ?? 0) / 2 });
    this.drone = drone;
    this.volume = new GainNode(context, { gain: 0 });
    this.detune = (drone.wave === 'noise' && filter ? filter : source).detune;
    this.sources = [source];
    chain(source, filter, tremolo, this.volume, output);

    if (drone.sway) {
      const sway = createSource(context, 'sine', drone.sway.hz);
      sway.connect(new GainNode(context, { gain: drone.sway.cents ?? 0 })).connect(this.detune);
      sway.connect(new GainNode(context, { gain: (drone.sway.level ?? 0) / 2 })).connect(tremolo.gain);
      this.sources.push(sway);
    }
    for (const each of this.sources) each.start();
  }

  set(level: number, semitones: number): void {
    const now = this.volume.context.currentTime;
    this.volume.gain.setTargetAtTime(level * this.drone.gain, now, GLIDE_SECONDS);
    this.detune.setTargetAtTime(semitones * 100, now, GLIDE_SECONDS);
  }

  stop(): void {
    const now = this.volume.context.currentTime;
    this.volume.gain.setTargetAtTime(0, now, GLIDE_SECONDS / 2);
    for (const source of this.sources) source.stop(now + GLIDE_SECONDS * 5);
  }
}
