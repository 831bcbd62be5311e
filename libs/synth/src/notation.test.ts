import { expect, test } from 'vitest';
import { accompany, hertz, parseNotes } from './notation';

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['F#3', 185],
  ['Bb5', 932.33],
  ['E2', 82.41],
])('%s is %f Hz', (name, hz) => {
  expect(hertz(name)).toBeCloseTo(hz, 1);
});

test('holds lengthen a note, and rests and bar lines do not', () => {
  expect(parseNotes(' A4 - | - . - o ')).toEqual([
    { hz: 440, steps: 3, accent: 1 },
    ...Array(4).fill(undefined),
    { hz: 55, steps: 1, accent: 0.5 },
  ]);
});

test('a slip in a tune is named', () => {
  expect(() => parseNotes('A4 H2')).toThrow('H2');
});

test('a figure follows the chords', () => {
  expect(accompany('C3 G3 | F3 C4', '0 . 1 -')).toBe('C3 . G3 - | F3 . C4 -');
});
