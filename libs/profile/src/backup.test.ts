import { hashOf, identityOf, openParcel, packRecording, wrapParcel } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { backupOf, Browser, importInto, toyRun } from './testing';

const finish = (profile, id, score, marks) => profile.finish(toyRun(id, [score, 'stop'], marks), 'Anonymous');
const scores = (rows) => rows.map(({ score }) => score);
const sums = (profile) => profile.savedRuns().map(({ state }) => state.sum);

function backupAfter(play) {
  const browser = new Browser();
  browser.time -= 3_600_000;
  const profile = browser.profile(toy);
  play(profile);
  return backupOf(profile);
}

const throughFile = async (profile) =>
  (await openParcel(await wrapParcel('backup', backupOf(profile)))).content;

test('a backup puts back every key that was stored', async () => {
  const [here, there] = [new Browser(), new Browser()];
  const profile = here.profile(toy);
  const rival = toyRun(90, [3, 'stop'], { sender: 'Bo' }).recording;
  for (let id = 1; id <= 12; id++) finish(profile, id, id, { slowed: id === 2 });
  finish(profile, 20, 13, { day: '2027-03-09' });
  profile.rename('race', finish(profile, 21, 4, { setup: { mode: 'race', level: 1 } }).row, 'Zoé');
  profile.finish({ ...toyRun(22, [40, 'stop']), rival }, 'Anonymous');
  profile.save({ ...toyRun(30, Array(700).fill(1)), rival });
  profile.save(toyRun(31, [2]), { isDropped: true });
  profile.seen.add([['points-7', 1000, null]]);
  profile.settings.change({ name: 'Zoé', music: 5 });
  profile.options.change({ ghost: false });
  profile.remaps.change({ j: 'left', a: null });
  there.time = here.time;
  importInto(there.profile(toy), await throughFile(profile));
  // An imported choice is older than any that is made here.
  const withoutTimes = (key, value) => (key === 'changedAt' ? undefined : value);
  const stored = ({ disk }) =>
    Object.fromEntries([...disk.items].map(([key, text]) => [key, JSON.parse(text, withoutTimes)]));
  expect(stored(there)).toEqual(stored(here));
});

test('a backup of over a megabyte, with runs longer than a link may be, comes back whole', async () => {
  const profile = new Browser().profile(toy);
  for (let id = 0; id < 5; id++) {
    const commands = Array.from(
      { length: 110_000 },
      (_, n) => 1 + (Math.imul(n + id, n * 2_654_435_761 + hashOf(`${id}`)) >>> 20),
    );
    profile.finish(toyRun(id, [...commands, 'stop']), 'Anonymous');
  }
  const sevenHours = toyRun(9, [1]);
  sevenHours.recording.ticks = 7 * 3600 * 10;
  profile.save(sevenHours);
  const file = await wrapParcel('backup', backupOf(profile));
  expect(file.length).toBeGreaterThan(1_000_000);
  const report = importInto(new Browser().profile(toy), (await openParcel(file)).content);
  expect(report).toMatchObject({ replays: Array(5).fill('added'), saves: ['added'] });
});

test('a further copy of a run replaces the one here, and an earlier copy does not', () => {
  const profile = new Browser().profile(toy);
  profile.save(toyRun(1, [1, 1]));
  const fates = [[1], [1, 1, 1]].map(
    (moves) =>
      importInto(
        profile,
        backupAfter((other) => other.save(toyRun(1, moves))),
      ).saves,
  );
  expect([fates, sums(profile)]).toEqual([[['kept'], ['added']], [3]]);
});

test('a backup made before a run ended does not bring it back, and one made after ends it here', () => {
  const [ended, playing] = [new Browser().profile(toy), new Browser().profile(toy)];
  finish(ended, 1, 13);
  playing.save(toyRun(1, [13]));
  expect(importInto(ended, backupOf(playing)).saves).toEqual(['kept']);
  importInto(playing, backupOf(ended));
  expect([sums(ended), sums(playing)]).toEqual([[], []]);
});

test('a run that a released game finished is known by its replay', () => {
  const entry = { username: 'Zoé', score: 5, date: '2027-01-02T00:00:00.000Z' };
  const replay = packRecording(toyRun(1, [5, 'stop']).recording);
  const stored = {
    toyScores: JSON.stringify([entry]),
    [`toy:v1:replay:${entry.date}:5`]: JSON.stringify(replay),
  };
  const backup = { ...backupAfter(() => undefined), version: 1, saves: [toyRun(1, [5])] };
  expect(importInto(new Browser(stored).profile(toy), backup).saves).toEqual(['kept']);
});

test("better scores push none of the player's own out of storage, and ten are published", () => {
  const browser = new Browser();
  for (let id = 1; id <= 10; id++) finish(browser.profile(toy), id, id);
  importInto(
    browser.profile(toy),
    backupAfter((other) => [20, 21].map((id) => finish(other, id, id))),
  );
  const { results } = browser.profile(toy);
  const below = results.board('points').belowTopTen();
  expect([scores(below), below.map((row) => results.replays.has(row))]).toEqual([
    [2, 1],
    [true, true],
  ]);
  expect(scores(JSON.parse(browser.disk.getItem('toyScores')))).toEqual([21, 20, 10, 9, 8, 7, 6, 5, 4, 3]);
});

test("an import pushes out none of the player's dropped runs", () => {
  const profile = new Browser().profile(toy);
  const drop = (each, ids) => ids.map((id) => each.save(toyRun(id, [id]), { isDropped: true }));
  drop(profile, [1, 2, 3, 4, 5]);
  importInto(
    profile,
    backupAfter((other) => drop(other, [6, 7, 8, 9])),
  );
  expect(sums(profile).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test("an import takes neither someone's slower speed, nor the place of a choice made here", () => {
  const profile = new Browser().profile(toy);
  profile.settings.change({ music: 1 });
  importInto(
    profile,
    backupAfter((other) => other.settings.change({ speed: 50, music: 2, effects: 3 })),
  );
  expect(profile.settings.current).toMatchObject({ speed: 100, music: 1, effects: 3 });
});

test('however little room there is, the report says what was stored, and a second import adds the rest', () => {
  const moves = Array(600).fill(1);
  const save = toyRun(9, moves);
  const backup = backupAfter((other) => {
    other.finish(toyRun(1, [...moves, 'stop'], { day: '2027-03-09' }), 'Anonymous');
    other.save(save);
    other.settings.change({ name: 'Zoé' });
  });
  const storedIn = ({ results, saves, name, progress }) => ({
    scores: results.board('points').rows().length === 1,
    dailies: results.dailies.all().length === 1,
    replays: results.replays.has(backup.replays[0].entry),
    saves: saves.all().length === 1 && saves.load(identityOf(save.recording)).recording.moves.length === 600,
    settings: name === 'Zoé',
    progress: Object.keys(progress).length === 2,
  });
  const fatesFrom = (stored, yes, no) =>
    Object.fromEntries(Object.entries(stored).map(([kind, is]) => [kind, [is ? yes : no]]));
  const outcomes = new Set();
  for (let room = 0; room < 16_000; room = Math.ceil(room * 1.2) + 20) {
    const browser = new Browser();
    const profile = browser.profile(toy);
    browser.disk.room = room;
    const report = importInto(profile, backup);
    const stored = storedIn(browser.profile(toy));
    expect(report).toEqual(fatesFrom(stored, 'added', 'noRoom'));
    outcomes.add(JSON.stringify(stored));
    browser.disk.room = Infinity;
    expect(importInto(profile, backup)).toEqual(fatesFrom(stored, 'kept', 'added'));
  }
  expect(outcomes.size).toBeGreaterThan(3);
});
