import { Mixer } from '@arcade/synth';
import type { Sounds } from './subject';

export interface Loudness {
  peak: number;
  /** The RMS level of the loudest twentieth of a second. */
  loudest: number;
}

const RATE = 44_100;

/** Runs in the browser. Renders each sound alone at full volume, then all of them at once. */
export async function renderSounds({
  effects,
  tunes = {},
  drones = {},
}: Sounds): Promise<Record<string, Loudness>> {
  const players: Record<string, (mixer: Mixer) => void> = {};
  for (const [name, effect] of Object.entries(effects))
    players[`effect ${name}`] = (mixer) => mixer.play(effect);
  for (const [name, drone] of Object.entries(drones))
    players[`drone ${name}`] = (mixer) => mixer.setDrone(drone, 1);
  for (const [name, tune] of Object.entries(tunes)) players[`tune ${name}`] = (mixer) => mixer.setTune(tune);
  const each = Object.values(players);
  players.together = (mixer) => each.forEach((play) => play(mixer));

  const levels: Record<string, Loudness> = {};
  for (const [name, play] of Object.entries(players)) {
    const seconds = name.startsWith('tune') ? 12 : 3;
    const context = new OfflineAudioContext(1, RATE * seconds, RATE);
    // With the other volume down, so that a sound which followed the wrong one would be silent.
    const volumes = {
      music: Number(!/^(effect|drone)/.test(name)),
      effects: Number(!name.startsWith('tune')),
    };
    const mixer = new Mixer(context, volumes);
    // The limiter holds its gain down for its first moments, which a player never hears.
    void context.suspend(0.5).then(() => {
      play(mixer);
      mixer.scheduleUntil(seconds);
      return context.resume();
    });
    levels[name] = measure((await context.startRendering()).getChannelData(0));
  }
  return levels;
}

function measure(samples: Float32Array): Loudness {
  const window = RATE / 20;
  let loudest = 0;
  for (let start = 0; start < samples.length; start += window) {
    const energy = samples.subarray(start, start + window).reduce((sum, sample) => sum + sample * sample, 0);
    loudest = Math.max(loudest, Math.sqrt(energy / window));
  }
  return { peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0), loudest };
}
