import { accompany, arpeggio, hiHat, kick, snare, type Drone, type Effect, type Tune } from '@arcade/synth';

export const effects = {
  gift: [
    { wave: 'sine', hz: 1175, gain: 0.36, decay: 0.6 },
    { wave: 'sine', hz: 3243, gain: 0.12, decay: 0.25 },
    { wave: 'sine', hz: 2350, gain: 0.14, decay: 0.45, delay: 0.05 },
  ],
  jump: [
    {
      wave: 'noise',
      gain: 0.9,
      attack: 0.07,
      decay: 0.4,
      filter: { type: 'bandpass', hz: 500, toHz: 3600, q: 1.6 },
    },
  ],
  ramp: [
    {
      wave: 'noise',
      gain: 0.9,
      attack: 0.1,
      decay: 0.9,
      filter: { type: 'bandpass', hz: 400, toHz: 4200, q: 1.6 },
    },
    { wave: 'triangle', hz: 294, toHz: 1175, gain: 0.2, attack: 0.05, decay: 0.7 },
  ],
  land: [
    { wave: 'sine', hz: 130, toHz: 55, gain: 0.55, decay: 0.18 },
    { wave: 'noise', gain: 0.5, decay: 0.22, filter: { type: 'lowpass', hz: 1700 } },
  ],
  nearMiss: [
    {
      wave: 'noise',
      gain: 1,
      attack: 0.04,
      decay: 0.28,
      filter: { type: 'bandpass', hz: 2600, toHz: 450, q: 2 },
    },
  ],
  crash: [
    { wave: 'sine', hz: 110, toHz: 36, gain: 0.8, decay: 0.5 },
    { wave: 'noise', gain: 0.9, decay: 0.16, filter: { type: 'bandpass', hz: 1900, toHz: 500, q: 0.8 } },
    // Planks knocking as they come down.
    ...[310, 470, 260, 390, 210].map((hz, index) => ({
      wave: 'triangle' as const,
      hz,
      toHz: hz * 0.8,
      gain: 0.5 - index * 0.08,
      decay: 0.09,
      delay: index * (0.06 + index * 0.014),
    })),
  ],
  pad: [
    { wave: 'sawtooth', hz: 196, toHz: 784, gain: 0.2, decay: 0.35, filter: { type: 'lowpass', hz: 2400 } },
  ],
  grind: [{ wave: 'square', hz: 1568, toHz: 1175, gain: 0.16, decay: 0.1 }],
  trick: [{ wave: 'triangle', hz: 392, toHz: 784, gain: 0.3, attack: 0.03, decay: 0.25 }],
  stunt: arpeggio('G5 B5 D6', 0.05, { wave: 'triangle', gain: 0.26, decay: 0.3 }),
  secret: arpeggio('D6 G6 B6 D7', 0.07, { wave: 'sine', gain: 0.26, decay: 0.5 }),
  power: arpeggio('G4 D5 G5 D6', 0.05, { wave: 'square', gain: 0.12, decay: 0.25 }),
  shielded: [
    { wave: 'triangle', hz: 2349, toHz: 1175, gain: 0.3, decay: 0.35 },
    { wave: 'noise', gain: 0.4, decay: 0.2, filter: { type: 'highpass', hz: 3500 } },
  ],
  smash: [
    { wave: 'noise', gain: 0.8, decay: 0.14, filter: { type: 'bandpass', hz: 1400, toHz: 400, q: 0.8 } },
  ],
  avalanche: [
    { wave: 'noise', gain: 1, attack: 0.1, decay: 1.2, filter: { type: 'lowpass', hz: 900, toHz: 120 } },
  ],
  finish: arpeggio('G4 B4 D5 G5 D5 G5 B5', 0.08, { wave: 'triangle', gain: 0.28, decay: 0.5 }),
} satisfies Record<string, Effect>;

export const drones = {
  wind: {
    wave: 'noise',
    gain: 0.55,
    filter: { type: 'bandpass', hz: 620, q: 5 },
    sway: { hz: 0.31, cents: 160 },
  },
  crunch: {
    wave: 'noise',
    gain: 0.14,
    filter: { type: 'bandpass', hz: 1500, q: 0.6 },
    sway: { hz: 17, level: 0.7, cents: 500 },
  },
  rumble: { wave: 'noise', gain: 1, filter: { type: 'lowpass', hz: 220 }, sway: { hz: 6, level: 0.4 } },
} satisfies Record<string, Drone>;

/** "Jingle Bells", by James Lord Pierpont, 1857, in the public domain. The arrangement is ours. */
const REFRAIN =
  'B4 - B4 - B4 - - - | B4 - B4 - B4 - - - | B4 - D5 - G4 - - A4 | B4 - - - - - . . | C5 - C5 - C5 - - C5 | C5 - B4 - B4 - B4 B4';
const DASHING =
  'D4 - B4 - A4 - G4 - | D4 - - - - - D4 D4 | D4 - B4 - A4 - G4 - | E4 - - - - - . E4 | E4 - C5 - B4 - A4 -';
const MELODY = `
  ${REFRAIN} | B4 - A4 - A4 - B4 - | A4 - - - D5 - - - |
  ${REFRAIN} | D5 - D5 - C5 - A4 - | G4 - - - - - . . |
  ${DASHING} | F#4 - - - - - . . | D5 - D5 - C5 - A4 - | B4 - - - - - . . |
  ${DASHING} | D5 - D5 - D5 - D5 D5 | E5 - D5 - C5 - A4 - | G4 - - - D5 - - -`;

const ROOTS: Readonly<Record<string, string>> = { G: 'G2 D3', C: 'C2 G2', D: 'D2 A2', A: 'A1 E2' };
const CHORDS = 'G G G G C G A D G G G G C G D G G G G C A D D G G G G C A G D G'
  .split(' ')
  .map((chord) => ROOTS[chord])
  .join('|');

export const tunes = {
  jingleBells: {
    beatsPerMinute: 208,
    stepsPerBeat: 2,
    tracks: [
      {
        notes: MELODY,
        instrument: {
          partials: [
            { wave: 'sawtooth', gain: 0.05 },
            { wave: 'square', gain: 0.035, ratio: 1.004 },
          ],
          drive: 3,
          filter: { type: 'lowpass', hz: 3000 },
          decay: 0.4,
          sustain: 0.7,
          echo: 0.18,
        },
      },
      {
        notes: MELODY,
        instrument: {
          partials: [
            { wave: 'sine', gain: 0.07, ratio: 2 },
            { wave: 'sine', gain: 0.02, ratio: 8 },
          ],
          decay: 0.3,
        },
      },
      {
        // Power chords: a root, its fifth and its octave, through one overdrive.
        notes: accompany(CHORDS, '0 0 0 - 0 0 - 0'),
        instrument: {
          partials: [2, 3, 4.01].map((ratio) => ({ wave: 'sawtooth' as const, gain: 0.025, ratio })),
          drive: 8,
          filter: { type: 'lowpass', hz: 1900 },
          decay: 0.14,
          sustain: 0.5,
        },
      },
      {
        notes: accompany(CHORDS, '0 0 1 0 0 0 1 0'),
        instrument: { partials: [{ wave: 'triangle', gain: 0.24 }], decay: 0.2, sustain: 0.5 },
      },
      { notes: 'x . . . x o . . x . . o . x . .', instrument: kick(0.4) },
      { notes: `${'. . x . '.repeat(15)} o o x x`, instrument: snare(0.24) },
      { notes: 'x o', instrument: hiHat(0.05) },
      {
        // Sleigh bells: a cluster of high partials that share no harmonic, in a hiss.
        notes: 'x o x x',
        instrument: {
          partials: [
            ...[79, 107, 131, 163].map((ratio) => ({ wave: 'sine' as const, gain: 0.014, ratio })),
            { wave: 'noise', gain: 0.06 },
          ],
          filter: { type: 'highpass', hz: 4200 },
          attack: 0.012,
          decay: 0.17,
        },
      },
    ],
  },
} satisfies Record<string, Tune>;
