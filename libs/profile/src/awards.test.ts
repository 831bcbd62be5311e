import { stepsOpen } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { backupOf, Browser, importInto, toyRun } from './testing';

const race = { setup: { mode: 'race', level: 1 } };

test('the best grade is kept, from a save as from a finished run, and practice wins nothing', () => {
  const browser = new Browser();
  const profile = browser.profile(toy);
  profile.save(toyRun(1, [2000]));
  profile.finish(toyRun(2, [1000, 'stop']), 'Ada');
  profile.finish(toyRun(3, [3000, 'stop'], { practice: true }), 'Ada');
  profile.finish(toyRun(4, [1000, 'stop'], race), 'Ada');
  expect(browser.profile(toy).awards).toEqual({ points: 2, race: 1 });
});

test('a backup adds its awards and takes none away', () => {
  const [here, there] = [new Browser().profile(toy), new Browser().profile(toy)];
  here.addAwards({ a: 3, b: 1 });
  there.addAwards({ a: 1, b: 2, c: 1 });
  expect(importInto(here, backupOf(there)).progress).toEqual(['kept', 'kept', 'added', 'added']);
  expect(here.awards).toEqual({ a: 3, b: 2, c: 1 });
});

test('a backup cannot fill the room for awards', () => {
  const profile = new Browser().profile(toy);
  const awards = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`a${n}`, 1]));
  expect(importInto(profile, { ...backupOf(profile), awards }).progress).toContain('noRoom');
  profile.save(toyRun(1, [1000]));
  expect(profile.awards).toEqual({ points: 1 });
});

test.each([
  [{}, 1],
  [{ a: 1 }, 2],
  [{ b: 1, c: 1 }, 1],
  [{ a: 1, b: 1, c: 1 }, 3],
])('%j opens %i steps of three', (awards, count) => {
  expect(stepsOpen(awards, ['a', 'b', 'c'])).toBe(count);
});
