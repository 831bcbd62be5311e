import { accompany, arpeggio, kick, type Drone, type Effect, type Layer, type Tune } from '@arcade/synth';

const click = (hz: number, delay = 0): Layer => ({
  wave: 'noise',
  gain: 0.8,
  decay: 0.035,
  delay,
  filter: { type: 'bandpass', hz, q: 2 },
});
const thud = (gain: number, decay: number, delay = 0): Layer => ({
  wave: 'triangle',
  hz: 170,
  toHz: 45,
  gain,
  decay,
  delay,
});
const MUFFLED = { type: 'lowpass', hz: 900 } as const;

export const effects = {
  flip: [click(2600), click(1500, 0.04), thud(0.3, 0.08)],
  digit: [{ wave: 'sine', hz: 660, gain: 0.22, decay: 0.14 }, click(3400)],
  erase: [{ wave: 'triangle', hz: 480, toHz: 260, gain: 0.28, decay: 0.12 }],
  grab: [click(1100), { wave: 'sine', hz: 260, toHz: 520, gain: 0.2, decay: 0.08 }],
  plug: [click(1800), click(4200, 0.06), thud(0.45, 0.13)],
  wrong: arpeggio('C#3 A2', 0.16, { wave: 'sawtooth', gain: 0.3, decay: 0.28, filter: MUFFLED }),
  walk: [thud(0.22, 0.09), thud(0.16, 0.09, 0.13)],
  mark: [
    {
      wave: 'noise',
      gain: 0.3,
      attack: 0.02,
      decay: 0.08,
      filter: { type: 'bandpass', hz: 3000, toHz: 5000 },
    },
  ],
  find: [click(900), ...arpeggio('B4 F#5', 0.08, { wave: 'triangle', gain: 0.22, decay: 0.4 })],
  hint: arpeggio('G5 E5 B5', 0.09, { wave: 'sine', gain: 0.2, decay: 0.4 }),
  pipes: [click(700), { wave: 'triangle', hz: 240, toHz: 180, gain: 0.28, decay: 0.12 }, click(1900, 0.09)],
  mirrors: [click(3800), { wave: 'sine', hz: 1320, gain: 0.14, decay: 0.3 }],
  scales: [click(2200), { wave: 'triangle', hz: 392, gain: 0.24, decay: 0.22 }],
  wheel: [click(1500), click(1200, 0.05), click(900, 0.1), thud(0.22, 0.08, 0.1)],
  wave: [click(2800), { wave: 'square', hz: 220, gain: 0.1, decay: 0.2, filter: MUFFLED }],
  // A hinge creaks, and comes to rest.
  open: [
    { wave: 'sawtooth', hz: 140, toHz: 310, gain: 0.16, attack: 0.08, decay: 0.3, filter: MUFFLED },
    thud(0.35, 0.14, 0.32),
  ],
  take: [click(2000), ...arpeggio('E5 A5', 0.06, { wave: 'sine', gain: 0.2, decay: 0.2 })],
  use: [
    click(1400),
    click(2600, 0.08),
    thud(0.4, 0.16, 0.18),
    ...arpeggio('A4 E5', 0.1, { wave: 'triangle', gain: 0.2, decay: 0.4, delay: 0.25 }),
  ],
  rattle: [click(800), click(700, 0.07), thud(0.25, 0.08, 0.12)],
  // A shutter rolls up.
  unlock: [
    ...[0, 0.06, 0.12, 0.18, 0.24].map((delay) => click(1000 + delay * 5000, delay)),
    ...arpeggio('G4 B4 E5', 0.08, { wave: 'triangle', gain: 0.2, decay: 0.5, delay: 0.28 }),
  ],
  start: [thud(0.5, 0.3), ...arpeggio('E4 E5', 0.14, { wave: 'triangle', gain: 0.24, decay: 0.6 })],
  // A bank of relays closes, and a motor spins up.
  solved: [
    ...[0, 0.11, 0.19, 0.25].map((delay) => click(2200, delay)),
    thud(0.5, 0.4),
    { wave: 'sawtooth', hz: 50, toHz: 220, gain: 0.18, attack: 0.5, decay: 0.8, filter: MUFFLED },
    ...arpeggio('E5 B5 E6', 0.1, { wave: 'triangle', gain: 0.2, decay: 0.7, delay: 0.3 }),
  ],
  // Bolts, the hiss of the seal, then daylight.
  escaped: [
    thud(0.55, 0.3),
    thud(0.55, 0.3, 0.3),
    {
      wave: 'noise',
      gain: 0.35,
      attack: 0.2,
      decay: 2,
      delay: 0.6,
      filter: { type: 'bandpass', hz: 5000, toHz: 300 },
    },
    ...arpeggio('E3 B3 E4 G#4 B4 F#5', 0.17, { wave: 'triangle', gain: 0.17, decay: 2.2, delay: 0.9 }),
  ],
  timeUp: [thud(0.6, 0.7), { wave: 'sawtooth', hz: 330, toHz: 30, gain: 0.3, decay: 1.8, filter: MUFFLED }],
  record: arpeggio('B4 E5 G#5 B5 E6', 0.09, { wave: 'triangle', gain: 0.26, decay: 0.6 }),
} satisfies Record<string, Effect>;

export const drones = {
  hum: {
    wave: 'sawtooth',
    hz: 41.2,
    gain: 0.09,
    filter: { type: 'lowpass', hz: 260, q: 2 },
    sway: { hz: 0.3, level: 0.3 },
  },
  air: {
    wave: 'noise',
    gain: 0.09,
    filter: { type: 'bandpass', hz: 420, q: 1.5 },
    sway: { hz: 0.11, cents: 500 },
  },
  alarm: { wave: 'triangle', hz: 587, gain: 0.07, sway: { hz: 0.5, cents: 350, level: 0.9 } },
} satisfies Record<string, Drone>;

const CHORDS =
  'E2 B4 E5 G5 | C2 G4 E5 B5 | A1 A4 C5 E5 | B1 F#4 B4 D5 | E2 G4 B4 F#5 | G2 B4 D5 A5 | C2 C5 E5 G5 | B1 B4 D#5 F#5';

export const tunes = {
  vigil: {
    beatsPerMinute: 66,
    stepsPerBeat: 2,
    tracks: [
      {
        notes: accompany(CHORDS, '1 . . 2 . . 3 . . . 2 . . . . .'),
        instrument: {
          partials: [
            { wave: 'sine', gain: 0.11 },
            { wave: 'sine', gain: 0.02, ratio: 3.01 },
          ],
          decay: 1.4,
          echo: 0.5,
        },
      },
      {
        notes: accompany(CHORDS, `0${' -'.repeat(14)} .`),
        instrument: {
          partials: [{ wave: 'triangle', gain: 0.1, ratio: 2 }],
          attack: 1,
          decay: 4,
          sustain: 0.5,
          release: 0.6,
        },
      },
      { notes: 'x o . . . . . .', instrument: kick(0.2) },
    ],
  },
} satisfies Record<string, Tune>;
