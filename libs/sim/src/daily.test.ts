import { afterEach, expect, test, vi } from 'vitest';
import { dailySeed, dayAt, streak } from './daily';
import { hashOf } from './hash';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/Los_Angeles', '2027-03-09T17:30:00-08:00', '2027-03-09'],
  ['America/Los_Angeles', '2027-03-14T23:59:00-07:00', '2027-03-14'],
  ['Pacific/Auckland', '2027-03-10T00:01:00+13:00', '2027-03-10'],
])('in %s, %s belongs to %s', (zone, time, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayAt(Date.parse(time))).toBe(day);
});

test('the hash is FNV-1a, by its published test vector', () => {
  expect(hashOf('foobar')).toBe(0xbf9cf968);
});

test('each game and day has a seed of its own', () => {
  const seeds = ['tetris', 'oulvic'].flatMap((game) =>
    ['2027-01-02', '2027-01-03'].map((day) => dailySeed(game, day)),
  );
  expect(new Set(seeds).size).toBe(4);
});

test.each([
  [[], 0],
  [['2027-01-02'], 1],
  [['2026-12-31', '2027-01-01', '2027-01-02'], 3],
  [['2026-12-31', '2027-01-01'], 2],
  [['2026-12-30', '2026-12-31'], 0],
  [['2026-12-31', '2027-01-02'], 1],
])('on 2 January, %j is a streak of %i', (played, length) => {
  expect(streak(played, '2027-01-02')).toBe(length);
});
