import { expect, test } from 'vitest';
import { generateRoom, STATIONS } from '@arcade/escape-lab-rules/content/room';
import { en } from './en';
import { fr } from './fr';
import { hintSentence } from './hint-sentences';
import { lineSentence, noteSentence, ruleSentence } from './sentences';

function sentences(text, room) {
  const hints = STATIONS.flatMap((station) =>
    room[station].solution.flatMap((_, subject) =>
      ['where', 'next', 'answer'].map((tier) => ({ station, tier, subject })),
    ),
  );
  return [
    ...room.cables.clues.map((note) => noteSentence(text, note)),
    ...room.specimens.rules.map((rule) => ruleSentence(text, rule)),
    ...room.core.lines.map((line) => lineSentence(text, line)),
    ...hints.map((hint) => hintSentence(text, room, hint)),
  ];
}

test('generated sentences are whole, and French ones are contracted and spaced', () => {
  for (let seed = 0; seed < 24; seed++) {
    const room = generateRoom(seed, (seed % 3) + 1);
    for (const sentence of [...sentences(en, room), ...sentences(fr, room)]) {
      expect(sentence).toMatch(/^[A-Z].*\S\.$/);
      expect(sentence).not.toMatch(/undefined|NaN| {2}|\ba 8/);
    }
    for (const sentence of sentences(fr, room)) expect(sentence).not.toMatch(/ (de|à) les? |[^\u00a0][:;!?]/);
  }
});

test('a note names its cables the right way round', () => {
  const note = { kind: 'justAbove', a: 0, b: 5, slot: 0 };
  expect(noteSentence(en, note)).toBe('Red goes directly above cyan.');
  expect(noteSentence(fr, note)).toBe('Le rouge est juste au-dessus du cyan.');
});
