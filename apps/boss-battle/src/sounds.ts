import {
  accompany,
  arpeggio,
  kick,
  snare,
  type Effect,
  type Instrument,
  type Layer,
  type Tune,
  type Wave,
} from '@arcade/synth';

/** When a blow lands, after the sound of its swing. */
const IMPACT = 0.22;

function whoosh(hz: number, toHz: number, decay = 0.2, delay = 0): Layer {
  return {
    wave: 'noise',
    gain: 0.4,
    attack: 0.06,
    decay,
    delay,
    filter: { type: 'bandpass', hz, toHz, q: 2 },
  };
}

function thud(hz: number, decay: number): Layer {
  return { wave: 'triangle', hz, toHz: hz / 4, gain: 0.5, decay, delay: IMPACT };
}

function chime(names: string, gap: number, decay: number, delay = 0): Effect {
  return arpeggio(names, gap, { wave: 'triangle', gain: 0.18, decay, delay });
}

/** A syllable a note, through a filter that stands for a mouth. */
function speech(wave: Wave, names: string, gap: number, mouth: number): Effect {
  return arpeggio(names, gap, {
    wave,
    gain: 0.45,
    attack: 0.04,
    decay: gap * 1.6,
    filter: { type: 'bandpass', hz: mouth, toHz: mouth / 2, q: 1.5 },
  });
}

export const effects = {
  stance: chime('E5 B5', 0.04, 0.1),
  warrior: [whoosh(500, 2600), thud(190, 0.2), ...chime('A6 D#7', 0, 0.3, IMPACT)],
  mage: [
    { wave: 'sine', hz: 300, toHz: 1400, gain: 0.25, decay: 0.3 },
    thud(140, 0.35),
    whoosh(3000, 300, 0.45, IMPACT),
  ],
  archer: [
    { wave: 'sawtooth', hz: 330, toHz: 170, gain: 0.16, decay: 0.12 },
    whoosh(5000, 2000),
    thud(420, 0.09),
  ],
  mighty: chime('D5 A5 D6', 0.05, 0.5, IMPACT),
  parry: chime('F6 B6', 0.01, 0.35, IMPACT),
  reload: chime('G4 C5 E5 G5', 0.07, 0.3),
  fall: chime('E4 C4 A3 E3', 0.13, 0.5),
  sauron: [whoosh(200, 700), thud(130, 0.6), ...chime('C#5 G5', 0, 0.7, IMPACT)],
  chronos: [...chime('B6 F6 B6', 0.07, 0.04), thud(170, 0.3), ...chime('E3 Bb4', 0, 1, IMPACT)],
  lilith: [
    { wave: 'sawtooth', hz: 1900, toHz: 700, gain: 0.1, decay: 0.35 },
    whoosh(1200, 5000, 0.3, 0.1),
    thud(240, 0.25),
  ],
  sauronVoice: speech('sawtooth', 'G2 F2 F2 D2', 0.22, 420),
  chronosVoice: speech('square', 'E3 B2 E3 B2 A2', 0.26, 700),
  lilithVoice: speech('triangle', 'A5 G#5 F5 E5 F5 D5', 0.11, 1100),
  rewind: [whoosh(200, 6000, 0.7), ...chime('D6 A5 F5 D5 F5 A5 D6', 0.07, 0.2)],
  aim: chime('A4 E5', 0.03, 0.08),
  skill: [whoosh(600, 4000, 0.25), ...chime('C5 G5 C6', 0.05, 0.3)],
  horn: speech('sawtooth', 'A2 E3', 0.14, 600),
  lute: chime('D4 F#4 A4 D5 F#5', 0.035, 0.5),
  poison: [
    { wave: 'sine', hz: 180, toHz: 620, gain: 0.25, decay: 0.12, delay: IMPACT },
    whoosh(900, 400, 0.25, IMPACT),
  ],
  bite: [whoosh(1500, 400, 0.15), thud(200, 0.25)],
  growl: speech('sawtooth', 'E2 G2 D2', 0.12, 380),
  slay: [whoosh(1800, 120, 0.45), ...chime('G4 D5', 0.06, 0.3)],
  steps: [0, 0.16, 0.32].map((delay) => ({ ...thud(150, 0.1), gain: 0.3, delay })),
  collapse: [whoosh(2400, 80, 1.6), thud(110, 1.4)],
  victory: chime('D4 A4 D5 F#5 A5 F#5 A5 D6', 0.11, 0.6, 0.3),
} satisfies Record<string, Effect>;

function reed(gain: number, hz: number): Instrument {
  return {
    partials: [{ wave: 'sawtooth', gain }],
    filter: { type: 'lowpass', hz },
    attack: 0.04,
    decay: 0.5,
    sustain: 0.6,
    echo: 0.2,
  };
}

function bell(gain: number, decay: number): Instrument {
  return {
    partials: [
      { wave: 'sine', gain },
      { wave: 'sine', gain: gain / 4, ratio: 3.01 },
    ],
    decay,
    echo: 0.4,
  };
}

const FORGE = 'D2 A2 | D2 A2 | Eb2 Bb2 | D2 A2 | Bb1 F2 | G1 D2 | Eb2 Bb2 | A1 E2';
const CLOCKWORK = 'E2 E4 G4 B4 | C2 E4 G4 C5 | A1 E4 A4 C5 | B1 D#4 F#4 B4';
const WALTZ = 'A2 C4 E4 | F2 C4 F4 | D2 D4 F4 | E2 B3 G#4';

export const tunes = {
  // A march, with an anvil on the off-beat.
  sauron: {
    beatsPerMinute: 92,
    stepsPerBeat: 2,
    tracks: [
      {
        instrument: reed(0.15, 1100),
        notes: `D3 - - - A3 - - G3 | F3 - E3 F3 D3 - - . | Eb3 - - - Bb3 - - G3 | A3 - - - - - . . |
          D4 - - C4 Bb3 - F3 - | G3 - Bb3 - D4 - - . | Eb4 - D4 - Bb3 - G3 - | A3 - - - C#4 - - . ${'. '.repeat(32)} ${accompany('Bb3 D4 | G3 Bb3 | G3 Eb4 | A3 E4', '0 - - - 1 - - .')}`,
      },
      { instrument: reed(0.2, 380), notes: accompany(FORGE, '0 . 0 0 1 . 0 .') },
      { instrument: bell(0.05, 0.3), notes: '. . A6 . . . A6 A6' },
      { instrument: kick(0.34), notes: 'x . . o x . . .' },
    ],
  },
  // A music box, over an escapement.
  chronos: {
    beatsPerMinute: 112,
    stepsPerBeat: 2,
    tracks: [
      {
        instrument: bell(0.15, 1.2),
        notes: `B5 - - - E5 - G5 - | E5 - - - - - G5 A5 | C6 - - - A5 - E5 - | F#5 - - - D#5 - - - |
          E5 - G5 - B5 - E6 - | D6 - C6 - G5 - - - | A5 - C6 - E5 - F#5 G5 | F#5 - - - B4 - - - ${'. '.repeat(32)}`,
      },
      { instrument: bell(0.09, 0.25), notes: accompany(CLOCKWORK, '1 3 2 3 1 3 2 3') },
      { instrument: reed(0.18, 320), notes: accompany(CLOCKWORK, '0 - - - - - 0 .') },
      { instrument: snare(0.07), notes: 'x . o .' },
    ],
  },
  // A lullaby in waltz time.
  lilith: {
    beatsPerMinute: 132,
    stepsPerBeat: 1,
    tracks: [
      {
        instrument: { ...bell(0.13, 1), attack: 0.09, sustain: 0.6 },
        notes: `E5 - A5 C6 B5 A5 | A5 - - F5 - E5 | D5 - F5 A5 G#5 A5 | B5 - - E5 - . |
          C6 - B5 A5 E5 C5 | F5 - A5 C6 - - | D6 C6 A5 F5 E5 D5 | E5 - - G#4 - . ${'. '.repeat(24)}`,
      },
      { instrument: bell(0.11, 0.5), notes: accompany(WALTZ, '. 1 2 . 2 1') },
      { instrument: reed(0.2, 340), notes: accompany(WALTZ, '0 - . 0 - .') },
    ],
  },
  // A harp by the fire.
  camp: {
    beatsPerMinute: 76,
    stepsPerBeat: 2,
    tracks: [
      {
        instrument: bell(0.16, 1),
        notes: accompany('D3 A3 F4 D5 | Bb2 F3 D4 Bb4 | F3 C4 A4 C5 | C3 G3 E4 G4', '0 1 2 3 2 1'),
      },
    ],
  },
  // A heartbeat, and little else to think over.
  riddle: {
    beatsPerMinute: 66,
    stepsPerBeat: 4,
    tracks: [
      { instrument: kick(0.3), notes: 'x o . .' },
      {
        instrument: bell(0.08, 1.6),
        notes: accompany('D5 A5 | Eb5 A5 | D5 G#5', '0 - - - - - 1 - - - - - . . . .'),
      },
    ],
  },
} satisfies Record<string, Tune>;
