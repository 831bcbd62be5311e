import { hertz } from './notation';

/** The data that describes a game's sounds. Times are in seconds, pitches in hertz, gains from 0 to 1. */

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

export interface Filter {
  type: 'lowpass' | 'highpass' | 'bandpass';
  hz: number;
  q?: number;
}

/** One sound source that rises and dies away. */
export interface Layer {
  wave: Wave;
  gain: number;
  decay: number;
  hz?: number;
  /** The pitch reached at the end. */
  toHz?: number;
  attack?: number;
  delay?: number;
  filter?: Filter & { toHz?: number };
}

export type Effect = readonly Layer[];

/** A sound that lasts, whose level and pitch the game moves. On noise, the pitch moves the filter. */
export interface Drone {
  wave: Wave;
  gain: number;
  hz?: number;
  filter?: Filter;
  /** A regular sway of the pitch, in cents, or of the level, from 0 to 1. */
  sway?: { hz: number; cents?: number; level?: number };
}

/** Plays one note at a time. */
export interface Instrument {
  /** `ratio` multiplies the note's pitch. */
  partials: readonly { wave: Wave; gain: number; ratio?: number }[];
  /** The time in which a held note sinks to its `sustain` level, which is 0 unless given. */
  decay: number;
  sustain?: number;
  attack?: number;
  release?: number;
  /** The note starts this many times higher and falls, as a drum does. */
  punch?: number;
  filter?: Filter;
  /** Overdrive, from 1 (a little) up. */
  drive?: number;
  /** The share sent to an echo, from 0 to 1. */
  echo?: number;
}

export interface Track {
  instrument: Instrument;
  /** See `parseNotes`. Each track loops at its own length. */
  notes: string;
}

export interface Tune {
  beatsPerMinute: number;
  stepsPerBeat: number;
  tracks: readonly Track[];
}

/** The same short note at each of several pitches, by name or in hertz, one after the other. */
export function arpeggio(notes: string | readonly number[], gap: number, layer: Layer): Effect {
  const pitches = typeof notes === 'string' ? notes.split(' ').map(hertz) : notes;
  return pitches.map((hz, index) => ({ ...layer, hz, delay: (layer.delay ?? 0) + index * gap }));
}
