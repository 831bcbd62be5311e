import { expect, test } from 'vitest';
import { solvingOrder } from '@arcade/escape-lab-rules/content/deductions';
import { generateLayout } from '@arcade/escape-lab-rules/content/plan';
import { generateRoom, STATIONS } from '@arcade/escape-lab-rules/content/room';
import { en } from './en';
import { fr } from './fr';
import { hintSentence } from './hint-sentences';
import { bearingSentence, lineSentence, noteSentence, ruleSentence, weighingSentence } from './sentences';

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

test('so are those of the stations in the sites', () => {
  for (let seed = 0; seed < 18; seed++) {
    const { room, plan } = generateLayout(seed, 'lab', (seed % 3) + 1);
    const all = (text) => [
      ...plan.stations.flatMap((station) =>
        [0, 1, 2].flatMap((subject) =>
          ['where', 'next', 'answer'].map((tier) => hintSentence(text, room, { station, tier, subject })),
        ),
      ),
      ...(room.scales?.clues.map((clue) => weighingSentence(text, room.scales.glyphs, clue)) ?? []),
      ...(room.wheel?.clues.map((clue) => bearingSentence(text, room.wheel.rings, clue)) ?? []),
    ];
    for (const sentence of [...all(en), ...all(fr)])
      expect(sentence).toMatch(/^[A-Z](?!.*(undefined|NaN| {2})).*\S\.$/);
    for (const sentence of all(fr)) expect(sentence).not.toMatch(/ (de|à) les? |[^\u00a0][:;!?]/);
  }
});

test('a weighing and a bearing name their glyphs the right way round', () => {
  const weighing = { left: [2, 0], right: [1], isLevel: false };
  expect(weighingSentence(en, [0, 1, 2], weighing)).toBe('The star and the sun weigh more than the moon.');
  const bearing = { kind: 'after', spot: [1, 0], from: [0, 1] };
  expect(bearingSentence(en, [[3, 8], [1]], bearing)).toBe(
    'The moon of ring 2 is one notch clockwise from the fish of ring 1.',
  );
  expect(bearingSentence(fr, [[3, 8], [1]], { ...bearing, kind: 'facing' })).toBe(
    'La lune de l’anneau 2 est à l’opposé du poisson de l’anneau 1.',
  );
});

test('at level I, where to look is one position or one digit, and never the whole log', () => {
  for (let seed = 0; seed < 150; seed++) {
    const room = generateRoom(seed, 1);
    const [subject] = solvingOrder(room, 'keypad');
    expect(hintSentence(en, room, { station: 'keypad', tier: 'where', subject })).toMatch(
      RegExp(
        `^(You can work out position ${subject + 1} of the code now|Look for the one position left to the ${room.code[subject]})\\.$`,
      ),
    );
  }
});

test('the hint about the UV lamp names it', () => {
  const hint = { station: 'specimens', tier: 'where', subject: 0, thing: 'board', tool: 'lamp' };
  expect(hintSentence(en, {}, hint)).toBe('Use the UV lamp on the board.');
});
