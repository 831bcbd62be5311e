import type { Instrument } from './sounds';

export function kick(gain: number): Instrument {
  return { partials: [{ wave: 'sine', gain }], punch: 3.2, attack: 0.002, decay: 0.2 };
}

export function snare(gain: number): Instrument {
  return {
    partials: [
      { wave: 'noise', gain },
      { wave: 'triangle', gain, ratio: 3.5 },
    ],
    filter: { type: 'bandpass', hz: 1500, q: 0.4 },
    attack: 0.002,
    decay: 0.14,
  };
}

export function hiHat(gain: number): Instrument {
  return {
    partials: [{ wave: 'noise', gain }],
    filter: { type: 'highpass', hz: 7500 },
    attack: 0.001,
    decay: 0.05,
  };
}
