import { accompany, arpeggio, hiHat, kick, snare, type Effect, type Tune } from '@arcade/synth';

const SHIMMER = {
  wave: 'noise',
  gain: 0.2,
  decay: 0.35,
  filter: { type: 'bandpass', hz: 1800, toHz: 7000, q: 1.2 },
} as const;

export const effects = {
  shift: [{ wave: 'triangle', hz: 520, toHz: 440, gain: 0.2, decay: 0.045 }],
  turn: [{ wave: 'triangle', hz: 620, toHz: 930, gain: 0.22, decay: 0.08 }],
  spin: [{ wave: 'square', hz: 700, toHz: 1760, gain: 0.12, decay: 0.16 }],
  hold: [
    {
      wave: 'noise',
      gain: 0.45,
      attack: 0.03,
      decay: 0.12,
      filter: { type: 'bandpass', hz: 900, toHz: 3200, q: 2 },
    },
  ],
  lock: [{ wave: 'triangle', hz: 220, toHz: 120, gain: 0.4, decay: 0.1 }],
  drop: [
    { wave: 'triangle', hz: 200, toHz: 50, gain: 0.6, decay: 0.2 },
    { wave: 'noise', gain: 0.3, decay: 0.08, filter: { type: 'lowpass', hz: 2600 } },
  ],
  clear: [...arpeggio('D5 A5', 0.05, { wave: 'triangle', gain: 0.32, decay: 0.32 }), SHIMMER],
  bigClear: [
    ...arpeggio('D5 F5 A5 D6 F6', 0.05, { wave: 'square', gain: 0.11, decay: 0.5 }),
    { ...SHIMMER, decay: 0.7 },
  ],
  thud: [{ wave: 'sine', hz: 110, toHz: 45, gain: 0.3, decay: 0.3 }],
  boom: [
    { wave: 'sine', hz: 90, toHz: 32, gain: 0.36, decay: 0.7 },
    { wave: 'noise', gain: 0.2, decay: 0.8, filter: { type: 'lowpass', hz: 3000, toHz: 200 } },
  ],
  missed: arpeggio('F4 D4', 0.12, { wave: 'triangle', gain: 0.26, decay: 0.25, delay: 0.15 }),
  roundStart: arpeggio('A4 A4 A4 A5', 0.5, { wave: 'triangle', gain: 0.3, decay: 0.25 }),
  levelUp: arpeggio('A4 D5 E5 A5', 0.08, { wave: 'triangle', gain: 0.3, decay: 0.4, delay: 0.25 }),
  danger: arpeggio('Bb4 A4 Bb4 A4', 0.13, { wave: 'square', gain: 0.09, decay: 0.16 }),
  attacked: [{ wave: 'sawtooth', hz: 880, toHz: 220, gain: 0.12, decay: 0.3 }],
  garbage: [{ wave: 'square', hz: 55, toHz: 110, gain: 0.25, decay: 0.3 }],
  topOut: [
    ...arpeggio('A4 F4 D4 C#4 D3', 0.16, {
      wave: 'sawtooth',
      gain: 0.22,
      decay: 0.6,
      filter: { type: 'lowpass', hz: 1400 },
    }),
    { wave: 'noise', gain: 0.4, decay: 0.9, filter: { type: 'lowpass', hz: 900, toHz: 120 } },
  ],
  record: arpeggio('D5 F#5 A5 D6 A5 D6 F#6', 0.09, { wave: 'triangle', gain: 0.3, decay: 0.55 }),
} satisfies Record<string, Effect>;

const CHORDS = `
  D2 A2 D4 F4 A4 | D2 A2 D4 F4 A4 | G2 D3 D4 G4 Bb4 | D2 A2 D4 F4 A4 |
  Bb1 F2 D4 F4 Bb4 | F2 C3 C4 F4 A4 | G2 D3 D4 G4 Bb4 | A1 E2 C#4 E4 A4 |
  F2 C3 C4 F4 A4 | C2 G2 C4 E4 G4 | D2 A2 D4 F4 A4 | A1 E2 C4 E4 A4 |
  Bb1 F2 D4 F4 Bb4 | F2 C3 C4 F4 A4 | G2 A2 E4 G4 Bb4 | D2 A2 D4 F4 A4`;

const MELODY = `
  D5 - F5 A5 - G5 F5 E5 | F5 - D5 - A4 - . A4 | Bb4 - D5 G5 - F5 E5 D5 | F5 - E5 D5 A4 - - . |
  D5 - F5 Bb5 - A5 G5 F5 | A5 - F5 - C5 - F5 A5 | G5 - Bb5 G5 E5 - G5 E5 | C#5 - E5 - A5 - - . |
  A5 - - C6 A5 - F5 - | G5 - - E5 C5 - E5 G5 | F5 - - A5 F5 - D5 - | E5 - C5 - A4 - C5 E5 |
  D5 F5 Bb5 - D6 - Bb5 - | C6 - A5 F5 A5 - - . | Bb5 A5 G5 - E5 F5 G5 E5 | D5 - - - . A4 C#5 E5`;

export const tunes = {
  dance: {
    beatsPerMinute: 126,
    stepsPerBeat: 2,
    tracks: [
      {
        // The melody sits out the first eight bars of every third round, to rest the ear.
        notes: `${MELODY} ${MELODY} ${'. '.repeat(64)} ${MELODY.split('|').slice(8).join('|')}`,
        instrument: {
          partials: [
            { wave: 'square', gain: 0.06 },
            { wave: 'triangle', gain: 0.12, ratio: 1.003 },
          ],
          filter: { type: 'lowpass', hz: 2600 },
          decay: 0.3,
          sustain: 0.45,
          echo: 0.3,
        },
      },
      {
        notes: accompany(CHORDS, '. 3 2 4 . 3 4 3'),
        instrument: { partials: [{ wave: 'triangle', gain: 0.13 }], decay: 0.22, echo: 0.2 },
      },
      {
        notes: accompany(CHORDS, '0 . 1 0 0 . 1 .'),
        instrument: {
          partials: [{ wave: 'sawtooth', gain: 0.22 }],
          filter: { type: 'lowpass', hz: 620, q: 3 },
          decay: 0.25,
          sustain: 0.4,
        },
      },
      { notes: 'x . . . x . . o', instrument: kick(0.36) },
      { notes: '. . x . . . x .', instrument: snare(0.16) },
      { notes: '. x . o', instrument: hiHat(0.08) },
    ],
  },
} satisfies Record<string, Tune>;
