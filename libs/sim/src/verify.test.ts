import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dailySeed,
  isCheckable,
  linkTo,
  openParcel,
  packRecording,
  Refusal,
  shortLinkTo,
  verify,
} from './index';
import { toy, TOY_SETUP } from './testing';

const recording = {
  game: 'toy',
  version: 2,
  seed: 1,
  setup: TOY_SETUP,
  ticks: 5000,
  moves: [
    [0, 1],
    [1300, 10],
    [1300, 1],
    [5000, 'stop'],
  ],
};
const listed = packRecording(recording);
const { content: coded } = await openParcel(await linkTo(recording));

function reasonFor(data) {
  try {
    verify(toy, data);
    return 'accepted';
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

test.each([
  ['listed', listed],
  ['coded', coded],
])('%s moves give their true score, whatever is claimed', (_name, data) => {
  const verdict = verify(toy, { ...data, result: { won: false, score: 999 } });
  expect(verdict.recording).toEqual({ ...recording, result: { won: true, score: 12 } });
  expect(verdict.board).toBe('points');
});

test.each([
  ['another game', { game: 'chess' }, 'otherGame'],
  ['newer rules', { version: 3 }, 'newer'],
  ['an unknown mode', { setup: { mode: 'duel' } }, 'newer'],
  ['older rules', { version: 1 }, 'older'],
  ['over six hours', { ticks: 6 * 3600 * 10 + 1 }, 'tooLong'],
  ['too many moves', { picks: Array(100_001).fill(0) }, 'tooLong'],
  [
    'a flood in one tick',
    { picks: [...Array(2000).fill(0), 2], gaps: [...Array(2000).fill(0), 5000] },
    'damaged',
  ],
  ['moves after the last tick', { ticks: 10 }, 'damaged'],
  ['ticks after the end', { ticks: 5001 }, 'damaged'],
  ['no end', { picks: [0], gaps: [0] }, 'damaged'],
  ['time going back', { gaps: [0, -1, 0, 0] }, 'damaged'],
  ['a pick with no command', { picks: [0, 1, 0, 3] }, 'damaged'],
  ['a malformed command', { commands: [1, 'ten', 'stop'] }, 'damaged'],
  ['a command that the rules refuse', { commands: [1, 0, 'stop'] }, 'damaged'],
  ['a day that no calendar has', { day: '2027-99-99' }, 'damaged'],
])('a run with %s is refused', (_name, change, reason) => {
  expect(reasonFor({ ...listed, ...change })).toBe(reason);
});

test('a count of coded moves past the limit is refused before they are decoded', () => {
  expect(reasonFor({ ...coded, count: 1e15 })).toBe('tooLong');
});

test('with any value in any field, a run keeps its score or is refused', () => {
  const spoiled = fc
    .constantFrom(listed, coded)
    .chain((data) =>
      fc
        .tuple(fc.constantFrom(...Object.keys(data)), fc.oneof(fc.jsonValue(), fc.nat(), fc.base64String()))
        .map(([field, value]) => ({ ...data, [field]: value })),
    );
  fc.assert(
    fc.property(spoiled, (data) => reasonFor(data) !== 'accepted' || verify(toy, data).outcome.score === 12),
    { seed: 7, numRuns: 200 },
  );
});

test('practice, and a run that the mode does not rank, enter no board', () => {
  expect(verify(toy, { ...listed, practice: true }).board).toBeUndefined();
  expect(verify(toy, { ...listed, commands: [1, 11, 'stop'] }).board).toBeUndefined();
});

test('a run is a daily only on the seed and set-up of the day that it claims', () => {
  const daily = { ...listed, day: '2027-03-09', seed: dailySeed('toy', '2027-03-09'), setup: toy.daily };
  const days = [{}, { seed: 1 }, { setup: TOY_SETUP }].map(
    (change) => verify(toy, { ...daily, ...change }).day,
  );
  expect(days).toEqual(['2027-03-09', undefined, undefined]);
});

test('a short link has nothing to check', async () => {
  const { content } = await openParcel(await shortLinkTo(recording));
  expect([isCheckable(toy, content), isCheckable(toy, coded)]).toEqual([false, true]);
});
