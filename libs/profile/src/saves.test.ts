import { identityOf, Run } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test, vi } from 'vitest';
import { Browser, toyRun } from './testing';

const ones = (count) => Array(count).fill(1);
const sums = (profile) => profile.savedRuns().map(({ state }) => state.sum);
const loaded = (profile, { recording }) => profile.saves.load(identityOf(recording));
const partsOn = ({ disk }) => [...disk.items.keys()].filter((key) => key.includes(':run'));

test.each([0, 1, 499, 500, 501, 1700])('a run of %i moves comes back whole, with its rival', (count) => {
  const browser = new Browser();
  const run = { ...toyRun(1, ones(count)), rival: toyRun(2, [5, 'stop'], { sender: 'Zoé' }).recording };
  browser.profile(toy).save(run);
  expect(loaded(browser.profile(toy), run)).toEqual(run);
});

test('no number of other runs pushes out the first', () => {
  const profile = new Browser().profile(toy);
  for (let id = 1; id <= 30; id++) profile.save(toyRun(id, [id]));
  expect(sums(profile)).toEqual(Array.from({ length: 30 }, (_, n) => 30 - n));
});

test('a save writes no more late in a run than early, also after a reload', () => {
  const browser = new Browser();
  const setItem = vi.spyOn(browser.disk, 'setItem');
  const writtenOver1000Moves = (before) => {
    browser.profile(toy).save(before);
    const profile = browser.profile(toy);
    const run = new Run(toy.rules, loaded(profile, before));
    setItem.mockClear();
    for (let move = 1; move <= 1000; move++) {
      run.apply(1);
      run.tick();
      if (move % 20 === 0) profile.save(run.save);
    }
    return setItem.mock.calls.reduce((sum, [, text]) => sum + text.length, 0);
  };
  const early = writtenOver1000Moves(toyRun(1, ones(1000)));
  expect(writtenOver1000Moves(toyRun(1, ones(50_000)))).toBeLessThan(early * 1.05);
});

test('the further copy wins, whichever tab saves last, and the other can tell', () => {
  const browser = new Browser();
  const [a, b] = [browser.profile(toy), browser.profile(toy)];
  const [behind, ahead] = [toyRun(1, [1]), toyRun(1, [1, 1, 1])];
  a.save(behind);
  b.save(ahead);
  a.save(behind, { isDropped: true });
  expect(browser.profile(toy).savedRuns()).toMatchObject([{ state: { sum: 3 } }]);
  expect(a.savedRuns()[0].isDropped).toBeUndefined();
  expect([a.freshnessOf(behind.recording), b.freshnessOf(ahead.recording)]).toEqual(['behind', 'current']);
});

test('two tabs that take one run different ways never mix their moves', () => {
  const browser = new Browser();
  const [a, b] = [browser.profile(toy), browser.profile(toy)];
  const run = new Run(toy.rules, toyRun(1, ones(600)));
  a.save(run.save);
  b.save(toyRun(1, Array(700).fill(2)));
  for (let move = 0; move < 200; move++) if (run.apply(3)) run.tick();
  a.save(run.save);
  expect(loaded(browser.profile(toy), run)).toEqual(run.save);
});

test('a run that another tab deleted is saved whole by the one that plays on', () => {
  const browser = new Browser();
  const [profile, run] = [browser.profile(toy), toyRun(1, ones(1200))];
  profile.save(run);
  browser.profile(toy).saves.remove(identityOf(run.recording));
  expect(partsOn(browser)).toEqual([]);
  profile.save(run);
  expect(loaded(browser.profile(toy), run)).toEqual(run);
});

test('a full disk keeps the last whole save, and takes the next once there is room', () => {
  const browser = new Browser();
  const [profile, long] = [browser.profile(toy), toyRun(1, ones(1001))];
  profile.save(toyRun(1, ones(400)));
  browser.disk.room = browser.disk.used + 100;
  expect([profile.save(long), browser.troubles[0]]).toEqual([false, 'cannotSave']);
  expect(loaded(browser.profile(toy), long).recording.moves).toHaveLength(400);
  browser.disk.room = Infinity;
  profile.sync();
  expect(loaded(browser.profile(toy), long)).toEqual(long);
});

test('a save that was already decided is entered, and never offered', () => {
  const browser = new Browser();
  browser.profile(toy).save(toyRun(1, [7, 'fall']));
  const profile = browser.profile(toy);
  expect(profile.savedRuns()).toEqual([]);
  profile.settleSaves('Anonymous');
  expect(profile.results.board('points').rows()).toMatchObject([{ username: 'Anonymous', score: 7 }]);
  expect(partsOn(browser)).toEqual([]);
});

test('a decided save with a part missing does not stop the others from being entered', () => {
  const browser = new Browser();
  for (const run of [toyRun(1, [7, 'fall']), toyRun(2, [...ones(600), 'fall'])])
    browser.profile(toy).save(run);
  browser.disk.removeItem(partsOn(browser).find((key) => key.includes('run-part')));
  const profile = browser.profile(toy);
  profile.settleSaves('Anonymous');
  expect(profile.results.board('points').rows()).toMatchObject([{ score: 7 }]);
});

test('a damaged rival does not cost the run', () => {
  const profile = new Browser().profile(toy);
  const run = toyRun(1, [4]);
  profile.save({ ...run, rival: { ...run.recording, moves: [[0, 'nonsense']] } });
  expect(loaded(profile, run)).toEqual(run);
});

test('released saves are taken in, latest first, and stay where they are until they are safe', () => {
  const stored = {
    'toy:v1:save:points': JSON.stringify(toyRun(1, [1])),
    'toy:v1:shelved:points': JSON.stringify([toyRun(2, [2]), toyRun(3, [3])]),
  };
  const browser = new Browser(stored);
  browser.disk.room = 0;
  expect(sums(browser.profile(toy)).sort()).toEqual([1, 2, 3]);
  expect(Object.fromEntries(browser.disk.items)).toEqual(stored);
  browser.disk.room = Infinity;
  const profile = browser.profile(toy);
  expect([sums(profile), browser.disk.getItem('toy:v1:save:points')]).toEqual([[1, 2, 3], null]);
});
