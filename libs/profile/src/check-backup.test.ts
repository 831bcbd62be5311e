import { linkTo, openParcel, Refusal } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupOf, Browser, importInto, toyRun } from './testing';

const EMPTY = {
  game: 'toy',
  version: 1,
  settings: {},
  options: {},
  boards: {},
  daily: [],
  replays: [],
  saves: [],
};
const DATE = '2026-01-01T00:00:00.000Z';
const FAR_FUTURE = Number.MAX_SAFE_INTEGER;

const listOf = (length, make) => Array.from({ length }, (_, n) => make(n));

function imported(change) {
  const browser = new Browser();
  const report = importInto(browser.profile(toy), { ...EMPTY, ...change });
  return { browser, report, profile: browser.profile(toy) };
}

test.each([
  [{ game: 'chess' }, 'otherGame'],
  [{ version: 3 }, 'newer'],
  [{ boards: { duel: [] } }, 'newer'],
  [{ saves: 'many' }, 'damaged'],
])('a backup with %j is refused', (change, reason) => {
  expect(() => imported(change)).toThrow(reason);
});

test('junk among the settings is not stored', () => {
  const keys = Array(120).fill('k'.repeat(40));
  const settings = {
    junk: 'a'.repeat(5_242_000),
    name: 'N'.repeat(10_000),
    changedAt: {},
    bindings: { left: { keys, pad: [] } },
  };
  const { browser, report } = imported({ settings, remaps: { changedAt: 'left', toString: 'left' } });
  expect([report.settings, browser.disk.used]).toEqual([Array(6).fill('damaged'), 0]);
});

test('impossible scores and dates are left out, and names are cleaned', () => {
  const bad = [-5.5, 1e308, -1, '9', null].map((score) => ({ username: 'x', score, date: DATE }));
  const names = ['\u202eevil', 'W'.repeat(10_000), `X${'\u0301'.repeat(5000)}`, '👩‍👩‍👧‍👦'.repeat(30)];
  const good = names.map((username, n) => ({ username, score: 9 - n, date: DATE }));
  const { profile, report } = imported({ boards: { points: [...bad, { ...good[0], date: 'x' }, ...good] } });
  expect(report.scores).toEqual([...Array(6).fill('damaged'), ...Array(4).fill('added')]);
  expect(
    profile.results
      .board('points')
      .rows()
      .map(({ username }) => username),
  ).toEqual(['evil', 'W'.repeat(20), expect.stringMatching(/^X\p{M}{1,9}$/u), '👩‍👩‍👧‍👦'.repeat(20)]);
});

test('a save is what its moves give, whatever state it claims, and is left out if they are not legal', () => {
  const forged = { ...toyRun(1, [2]), state: { sum: 999, ticksLeft: null } };
  const illegal = toyRun(2, [2]);
  illegal.recording.moves.push([1, 0]);
  const { profile, report } = imported({ saves: [forged, illegal, toyRun(3, ['stop'])] });
  expect(report.saves).toEqual(['added', 'damaged', 'damaged']);
  expect(profile.savedRuns()).toMatchObject([{ state: { sum: 2 } }]);
});

test('moves coded as in a link, of which a few bytes stand for millions, are not decoded', async () => {
  const { content } = await openParcel(await linkTo(toyRun(1, [2]).recording));
  expect(imported({ saves: [{ recording: content }] }).report.saves).toEqual(['damaged']);
});

test("lists that are filled to the brim leave room for the player's own", () => {
  const { browser, profile } = imported({
    boards: { points: [{ username: 'x', score: 1, date: DATE, namedAt: FAR_FUTURE }] },
    remaps: Object.fromEntries(listOf(500, (n) => [`key${n}`, 'left'])),
    finished: listOf(2000, (n) => [`run${n}`, FAR_FUTURE, 1]),
    duels: listOf(5000, (n) => ({ run: `z${n}`, friend: 'x', mine: 1, theirs: 1 })),
  });
  const run = { ...toyRun(1, [5, 'stop']), rival: toyRun(2, [1, 'stop'], { sender: 'Bo' }).recording };
  profile.remaps.change({ j: 'right' });
  profile.rename('points', profile.finish(run, 'Anonymous').row, 'Zoé');
  const { remaps, results } = browser.profile(toy);
  expect([remaps.current.j, results.board('points').best().username, results.duels.tally('Bo').won]).toEqual([
    'right',
    'Zoé',
    1,
  ]);
  expect([profile.isFinished(run.recording), browser.troubles]).toEqual([true, []]);
});

test('with any value anywhere, a backup is refused whole, or leaves a profile that can be read and backed up', () => {
  const source = new Browser().profile(toy);
  const rival = toyRun(3, [1, 'stop'], { sender: 'Bo' }).recording;
  source.finish({ ...toyRun(1, [5, 'stop'], { day: '2027-03-09' }), rival }, 'Anonymous');
  source.save({ ...toyRun(2, [1, 2]), rival });
  source.settings.change({ name: 'Zoé' });
  source.remaps.change({ j: 'left' });
  const pathsIn = (data) =>
    typeof data === 'object' && data !== null
      ? Object.keys(data).flatMap((key) => [[key], ...pathsIn(data[key]).map((path) => [key, ...path])])
      : [];
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 0, -1, 0.5, 1e308, FAR_FUTURE, '', '__proto__', [], {}),
  );
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(backupOf(source))), values, (path, value) => {
      const backup = backupOf(source);
      path.slice(0, -1).reduce((data, key) => data[key], backup)[path.at(-1)] = value;
      const browser = new Browser();
      try {
        importInto(browser.profile(toy), JSON.parse(JSON.stringify(backup)));
      } catch (error) {
        expect([error instanceof Refusal || error, browser.disk.used]).toEqual([true, 0]);
      }
      const report = importInto(new Browser().profile(toy), backupOf(browser.profile(toy)));
      expect([
        Object.values(report)
          .flat()
          .filter((fate) => fate === 'damaged' || fate === 'noRoom'),
        browser.troubles,
      ]).toEqual([[], []]);
    }),
    { seed: 7, numRuns: 600 },
  );
});
