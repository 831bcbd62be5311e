import { Browser } from '@arcade/profile/testing';
import { toy, toyPuzzle } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Tab } from './testing';

function playing(rulebook = toy, game = {}) {
  const browser = new Browser();
  const tab = new Tab(browser, rulebook, game);
  tab.flow.begin();
  return { tab, flow: tab.flow, reload: () => new Tab(browser, rulebook, game) };
}

test.each([
  ['turns', toyPuzzle],
  ['clock', toy],
])('at the pace of %s, each turn is saved', (pace, rulebook) => {
  const { tab, reload } = playing(rulebook, { pace });
  const saved = [1, 2, 3].map((command) => (tab.play(command), reload().flow.offeredRun.state.sum));
  expect(saved).toEqual([1, 3, 6]);
});

test.each([
  ['frames', 100],
  ['frames', 50],
  ['clock', 100],
])('at the pace of %s and speed %i, a crash never loses over five seconds', (pace, speed) => {
  const { tab, flow, reload } = playing(toy, { pace });
  flow.pause();
  tab.profile.settings.change({ speed });
  flow.resume();
  for (let tenths = 1; tenths <= 150; tenths++) {
    tab.wait(0.1);
    expect(tenths - (reload().flow.offeredRun.recording.ticks * 100) / speed).toBeLessThanOrEqual(50);
  }
});

test('a decided run is on the board at once, and its result waits for its ending', async () => {
  const { tab, flow, reload } = playing();
  tab.play(7, 'fall');
  const other = reload();
  expect([other.profile.results.board('points').best().score, other.flow.offeredRun]).toEqual([7, undefined]);
  await Promise.resolve(tab.wait(0.5));
  expect(flow.screen).toBe('playing');
  await Promise.resolve(tab.wait(1));
  expect([flow.screen, flow.state.standing.outcome.score, tab.clock.idle]).toEqual(['over', 7, true]);
});

test('an action game resumes with one press, after a countdown in which nothing moves', () => {
  const { tab, flow, reload } = playing();
  tab.wait(3);
  flow.pause();
  const next = reload();
  next.flow.restore(next.flow.offeredRun);
  next.wait(1);
  expect([next.flow.state.name, next.flow.send(1), next.flow.scene.recording.ticks]).toEqual([
    'countdown',
    false,
    30,
  ]);
  next.wait(2);
  expect(next.flow.send(1)).toBe(true);
});

test('a run is marked as slowed from its first slow moment, for good', () => {
  const { tab, flow, reload } = playing();
  const slowedAt = (speed) => {
    flow.pause();
    tab.profile.settings.change({ speed });
    flow.resume();
    return reload().flow.offeredRun.recording.slowed;
  };
  expect([100, 50, 100].map(slowedAt)).toEqual([undefined, true, true]);
});

test('an automatic command that comes during a pause is asked for again', async () => {
  const { flow } = playing(toyPuzzle, {
    automaticCommand: ({ sum }) => (sum === 0 ? Promise.resolve(5) : undefined),
  });
  await Promise.resolve(flow.pause());
  expect(flow.scene.state.sum).toBe(0);
  await Promise.resolve(flow.resume());
  expect(flow.scene.recording.moves).toEqual([[0, 5]]);
});

test('the run behind the title stops by itself, and stores nothing', () => {
  const browser = new Browser();
  const tab = new Tab(browser, toy, { demoBot: () => () => 1 });
  tab.wait(60);
  expect(tab.flow.scene.state.sum).toBeGreaterThan(0);
  expect([tab.clock.idle, browser.disk.length]).toEqual([true, 0]);
});
