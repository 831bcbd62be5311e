import { Mixer, type Volumes } from './mixer';
import type { Drone, Effect, Tune } from './sounds';

const MAX_WAITING_EFFECTS = 2;
const SCHEDULE_EVERY_MS = 500;
const SCHEDULE_AHEAD_SECONDS = 1.2;

/** The live sound of a page. Until the browser allows audio, it remembers what should be playing. */
export class Synth {
  private live: { context: AudioContext; mixer: Mixer } | undefined;
  private volumes: Volumes = { music: 1, effects: 1 };
  private tune: Tune | undefined;
  private tempo = 1;
  private readonly drones = new Map<Drone, [level: number, semitones: number]>();
  private suspended = false;
  private waiting = 0;
  private timer: number | undefined;

  /** Call it in every gesture: only there may audio start, and iOS can interrupt it at any time. */
  unlock(): void {
    if (!this.live) this.open();
    if (this.live?.context.state !== 'running') this.setSuspended(this.suspended);
  }

  /** Suspending freezes the audio clock, so a tune goes on from the same note. */
  setSuspended(suspended: boolean): void {
    this.suspended = suspended;
    this.live?.context[suspended ? 'suspend' : 'resume']().catch(() => undefined);
    this.schedule();
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.live?.mixer.setVolumes(volumes);
  }

  play(effect: Effect, semitones = 0): void {
    if (!this.live || this.suspended || this.volumes.effects === 0) return;
    // A context that is starting keeps a few effects. One that the browser holds back would pile them all up.
    this.waiting = this.live.context.state === 'running' ? 0 : this.waiting + 1;
    if (this.waiting <= MAX_WAITING_EFFECTS) this.live.mixer.play(effect, semitones);
  }

  setDrone(drone: Drone, level: number, semitones = 0): void {
    this.drones.set(drone, [level, semitones]);
    this.live?.mixer.setDrone(drone, level, semitones);
  }

  setTune(tune: Tune | undefined, tempo = 1): void {
    this.tune = tune;
    this.tempo = tempo;
    this.live?.mixer.setTune(tune, tempo);
    this.schedule();
  }

  /** Ends the tune and the drones. Effects ring out. */
  hush(): void {
    this.setTune(undefined);
    this.drones.clear();
    this.live?.mixer.stopDrones();
  }

  private open(): void {
    try {
      const context = new AudioContext();
      this.live = { context, mixer: new Mixer(context, this.volumes) };
    } catch {
      // No audio device: the game plays on in silence.
      return;
    }
    for (const [drone, setting] of this.drones) this.setDrone(drone, ...setting);
    this.setTune(this.tune, this.tempo);
    this.setSuspended(this.suspended);
  }

  private readonly schedule = (): void => {
    clearTimeout(this.timer);
    if (!this.live || !this.tune || this.suspended) return;
    this.live.mixer.scheduleUntil(this.live.context.currentTime + SCHEDULE_AHEAD_SECONDS);
    this.timer = window.setTimeout(this.schedule, SCHEDULE_EVERY_MS);
  };
}
