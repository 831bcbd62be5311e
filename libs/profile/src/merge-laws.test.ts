import { toy, toyPuzzle } from '@arcade/sim/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailiesFormat } from './dailies';
import { duelsFormat } from './duels';
import { logFormat } from './log';
import { choicesFormat } from './preferences';
import { mergeSavedRuns } from './saves';
import { backupOf, Browser, importInto, toyRun } from './testing';

// Few values, so that copies often clash.
const small = fc.nat(2);
const word = fc.constantFrom('a', 'A', 'b');
const day = fc.constantFrom('2027-03-08', '2027-03-09');
const flag = fc.constantFrom(true, undefined);
const dailies = fc.array(
  fc.record({ username: word, score: small, date: day, day, slowed: flag, unranked: flag }),
);
const choices = fc
  .tuple(fc.dictionary(word, small), fc.dictionary(word, small))
  .map(([made, changedAt]) => ({ ...made, changedAt }));
const savedRuns = fc.record({
  recording: fc.record({ ticks: small }),
  moveCount: small,
  savedAt: small,
  state: word,
});

test.each([
  ['dailies', dailiesFormat(toy).merge, dailies],
  ['the dailies of a puzzle', dailiesFormat(toyPuzzle).merge, dailies],
  ['duels', duelsFormat.merge, fc.array(fc.record({ run: word, friend: word, mine: small, theirs: small }))],
  ['logs', logFormat.merge, fc.array(fc.tuple(word, small, fc.option(small)))],
  ['choices', choicesFormat.merge, choices],
  ['saves', mergeSavedRuns, savedRuns],
])('%s merge alike in any order, any grouping and with repeats', (_name, merge, values) => {
  fc.assert(
    fc.property(values, values, values, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    }),
    { seed: 7 },
  );
});

test('two devices that swap backups end with the same scores, saves and progress', () => {
  const plays = fc.array(
    fc.record({
      id: fc.nat(4),
      length: fc.nat(5),
      ends: fc.boolean(),
      day: fc.constantFrom('2027-03-09', undefined),
    }),
  );
  const deviceOf = (played, delay) => {
    const browser = new Browser();
    browser.time += delay;
    const profile = browser.profile(toy);
    for (const { id, length, ends, day } of played) {
      const run = toyRun(id, [...Array(length).fill(1), ...(ends ? ['stop'] : [])], { day });
      if (ends) profile.finish(run, 'Anonymous');
      else profile.save(run);
    }
    browser.time += 60_000;
    return profile;
  };
  const summaryOf = (profile) => ({
    rows: profile.results.board('points').rows(),
    dailies: profile.results.dailies.all(),
    saves: profile
      .savedRuns()
      .map(({ recording, state }) => `${recording.id}:${state.sum}`)
      .sort(),
    progress: profile.progress,
  });
  fc.assert(
    fc.property(plays, plays, (here, there) => {
      const [a, b] = [deviceOf(here, 0), deviceOf(there, 1000)];
      const [fromA, fromB] = [backupOf(a), backupOf(b)];
      importInto(a, fromB);
      importInto(b, fromA);
      expect(summaryOf(a)).toEqual(summaryOf(b));
      expect(
        Object.values(importInto(a, fromB))
          .flat()
          .filter((fate) => fate !== 'kept'),
      ).toEqual([]);
    }),
    { seed: 7, numRuns: 60 },
  );
});
