import {
  accompany,
  arpeggio,
  hiHat,
  kick,
  snare,
  type Drone,
  type Effect,
  type Instrument,
  type Tune,
} from '@arcade/synth';

const CHIP = { wave: 'square', gain: 0.11, decay: 0.25 } as const;

export const effects = {
  dot: [{ wave: 'triangle', hz: 392, toHz: 660, gain: 0.26, decay: 0.08 }],
  star: arpeggio('E6 G6 C7', 0.05, { wave: 'triangle', gain: 0.26, decay: 0.3 }),
  cherry: [
    ...arpeggio('C5 G5 C6', 0.05, CHIP),
    { wave: 'sawtooth', hz: 70, toHz: 150, gain: 0.3, decay: 0.8, delay: 0.12 },
  ],
  shave: [{ ...CHIP, hz: 660, toHz: 1760 }],
  huntOver: arpeggio('G5 Eb5 C5', 0.09, { wave: 'triangle', gain: 0.25, decay: 0.3 }),
  ready: arpeggio('C4 G4 Eb4 Bb4 G4 C5', 0.16, CHIP),
  go: [{ ...CHIP, hz: 1047, decay: 0.4 }],
  caught: arpeggio('B5 G#5 F5 D5 B4 G#4 F4 D4', 0.12, { ...CHIP, toHz: 140, decay: 0.35 }),
  levelUp: arpeggio('C5 E5 G5 C6 A5 C6 E6 G6', 0.11, { ...CHIP, decay: 0.45 }),
} satisfies Record<string, Effect>;

export const drones = {
  siren: {
    wave: 'sawtooth',
    hz: 620,
    gain: 0.07,
    filter: { type: 'lowpass', hz: 1500 },
    sway: { hz: 1.7, cents: 420 },
  },
} satisfies Record<string, Drone>;

const CHORDS = 'C2 G2 C5 Eb5 G5 | C2 G2 C5 Eb5 Bb5 | Ab1 Eb2 C5 Eb5 Ab5 | G1 D2 B4 D5 G5';
const BASS: Instrument = {
  partials: [{ wave: 'square', gain: 0.16 }],
  filter: { type: 'lowpass', hz: 700, q: 4 },
  decay: 0.2,
};
const BLIP: Instrument = { partials: [{ wave: 'triangle', gain: 0.13 }], decay: 0.18, echo: 0.4 };

export const tunes = {
  prowl: {
    beatsPerMinute: 112,
    stepsPerBeat: 4,
    tracks: [
      { notes: accompany(CHORDS, '0 . . 0 . . 1 . 0 . . 0 . 1 . .'), instrument: BASS },
      {
        notes: `${accompany(CHORDS, '. . 2 . . 3 . . 4 . . . 3 . . .')} ${accompany(CHORDS, '4 . . 3 . . 2 . . . 3 4 . . . .')}`,
        instrument: BLIP,
      },
      { notes: '. . x . . . x o', instrument: hiHat(0.06) },
    ],
  },
  hunt: {
    beatsPerMinute: 152,
    stepsPerBeat: 2,
    tracks: [
      { notes: accompany(CHORDS, '0 0 1 0 0 1 0 1'), instrument: BASS },
      { notes: 'x .', instrument: kick(0.4) },
      { notes: '. . x . . . x o', instrument: snare(0.2) },
    ],
  },
} satisfies Record<string, Tune>;
