import { expect, test } from 'vitest';
import { dailySeed, streak, utcDay } from './daily';

test('the day turns at midnight UTC, wherever the player is', () => {
  expect(utcDay(Date.parse('2027-01-02T23:30:00-05:00'))).toBe('2027-01-03');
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
