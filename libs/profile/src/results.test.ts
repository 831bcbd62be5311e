import { identityOf } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Browser, toyRun } from './testing';

const finish = (profile, id, score, marks) => profile.finish(toyRun(id, [score, 'stop'], marks), 'Anonymous');
const scores = (profile) =>
  profile.results
    .board('points')
    .rows()
    .map(({ score }) => score);

test('a decided run is on the board at once, with a whole replay, and its ending is still to be shown', () => {
  const browser = new Browser();
  const run = toyRun(1, [7, 'fall']);
  const before = structuredClone(run);
  const { row } = browser.profile(toy).finish(run, 'Anonymous');
  expect(browser.profile(toy).results.replays.of(row)).toMatchObject({ ticks: 11, result: { score: 7 } });
  expect(run).toEqual(before);
});

test('a run that two tabs finish has one row, earns once, and is saved no more', () => {
  const browser = new Browser();
  const [a, b] = [browser.profile(toy), browser.profile(toy)];
  b.save(toyRun(1, [5]));
  finish(a, 1, 5);
  b.save(toyRun(1, [5, 2]));
  expect(finish(b, 1, 9)).toBeUndefined();
  const profile = browser.profile(toy);
  expect([scores(profile), Object.values(profile.progress), profile.saves.all()]).toEqual([[5], [5], []]);
});

test('what a run has earned is kept when the run is deleted', () => {
  const [profile, run] = [new Browser().profile(toy), toyRun(1, [5])];
  profile.save(run);
  profile.saves.remove(identityOf(run.recording));
  expect(Object.values(profile.progress)).toEqual([5]);
});

test('only a run that beats the best is a record, and a slowed one never beats one at full speed', () => {
  const profile = new Browser().profile(toy);
  const runs = [[5], [5], [99, { slowed: true }], [6]];
  expect(runs.map((run, id) => finish(profile, id, ...run).isRecord)).toEqual([true, false, false, true]);
  expect(profile.results.board('points').best().score).toBe(6);
});

test('practice, and a run that its mode does not rank, enter no board', () => {
  const profile = new Browser().profile(toy);
  const standings = [finish(profile, 1, 13), finish(profile, 2, 5, { practice: true })];
  expect([standings.map(({ isRanked }) => isRanked), scores(profile)]).toEqual([[false, false], []]);
});

test('a score that leaves the top ten keeps its row, and gives up its replay', () => {
  const profile = new Browser().profile(toy);
  for (let score = 1; score <= 11; score++) finish(profile, score, score);
  const { results } = profile;
  expect(
    results
      .board('points')
      .rows()
      .map((row) => results.replays.has(row)),
  ).toEqual([...Array(10).fill(true), false]);
});

test('on a full disk, the score takes the room that its save leaves', () => {
  const browser = new Browser();
  const profile = browser.profile(toy);
  const moves = Array(450).fill(1);
  profile.save(toyRun(1, moves));
  browser.disk.room = browser.disk.used;
  profile.finish(toyRun(1, [...moves, 'stop']), 'Anonymous');
  expect(scores(browser.profile(toy))).toEqual([450]);
});

test('a new name reaches other tabs and the published list, even if the clock was put back', () => {
  const browser = new Browser();
  const profile = browser.profile(toy);
  const { row } = finish(profile, 1, 5);
  profile.rename('points', row, 'Jean');
  browser.time -= 60_000;
  profile.rename('points', row, 'Jean Paul');
  expect(browser.profile(toy).results.board('points').rows()).toMatchObject([{ username: 'Jean Paul' }]);
  expect(JSON.parse(browser.disk.getItem('toyScores'))).toEqual([
    { username: 'Jean Paul', score: 5, date: row.date },
  ]);
});
