import { dayAt } from '@arcade/sim';
import { toy, toyPuzzle } from '@arcade/sim/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Browser, toyRun } from './testing';

const DAY = '2027-03-09';

beforeEach(() => vi.stubEnv('TZ', 'America/Los_Angeles'));
afterEach(() => vi.unstubAllEnvs());

function player(rulebook = toy) {
  const browser = new Browser();
  let id = 0;
  const finish = (score, marks, profile = browser.profile(rulebook)) =>
    profile.finish(toyRun(++id, [score, 'stop'], { day: dayAt(browser.time), ...marks }), 'Anonymous');
  const at = (time) => (browser.time = Date.parse(`2027-03-${time}:00-08:00`));
  return { browser, finish, at, dailies: () => browser.profile(rulebook).results.dailies };
}

test('Monday at 15:00 and Tuesday at 17:30 are a streak of two', () => {
  const { finish, at, dailies } = player();
  at('08T15:00');
  finish(5);
  at('09T17:30');
  finish(6);
  expect([dailies().on(DAY).score, dailies().streak(DAY)]).toEqual([6, 2]);
});

test('a daily that ends just after midnight counts for its day, and has a replay to share', () => {
  const { browser, finish, at, dailies } = player();
  at('10T00:05');
  expect(finish(13, { day: DAY }).isLate).toBe(false);
  expect(browser.profile(toy).results.replays.has(dailies().on(DAY))).toBe(true);
});

test('a daily that is resumed days later is an ordinary run, and repairs no streak', () => {
  const { finish, at, dailies } = player();
  for (const time of ['08T12:00', '10T12:00']) {
    at(time);
    finish(5);
  }
  expect(finish(6, { day: DAY })).toMatchObject({ isLate: true, row: { score: 6 } });
  expect([dailies().on(DAY), dailies().streak('2027-03-10')]).toEqual([undefined, 1]);
});

test('the best try counts, whichever tab played it, and a slowed one never replaces it', () => {
  const { browser, finish, dailies } = player();
  const [a, b] = [browser.profile(toy), browser.profile(toy)];
  finish(5, {}, a);
  finish(9, {}, b);
  finish(7, {}, a);
  finish(99, { slowed: true }, a);
  expect(dailies().all()).toMatchObject([{ day: DAY, score: 9 }]);
});

test('a slowed best is marked', () => {
  const { finish, dailies } = player();
  finish(99, { slowed: true });
  expect(dailies().on(DAY)).toMatchObject({ score: 99, slowed: true });
});

test('in a puzzle the first try counts, even if it failed, and practice never replaces it', () => {
  const { finish, dailies } = player(toyPuzzle);
  finish(13);
  finish(50, { practice: true });
  finish(99);
  expect(dailies().all()).toMatchObject([{ score: 13, unranked: true }]);
});

test("today's daily keeps its replay beside a result that is dated tomorrow", () => {
  const { browser, finish, dailies } = player();
  dailies().add([{ username: 'Zoé', score: 1, date: '2027-03-10T01:00:00.000Z', day: '2027-03-10' }]);
  finish(13);
  expect(browser.profile(toy).results.replays.has(dailies().on(DAY))).toBe(true);
});
