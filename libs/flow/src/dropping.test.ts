import { Browser } from '@arcade/profile/testing';
import { toy, toyPuzzle } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Tab } from './testing';

const sums = ({ profile }) => profile.savedRuns().map(({ state }) => state.sum);

function after(seconds, game) {
  const tab = new Tab(new Browser(), toy, game);
  tab.flow.begin();
  if (game?.hasSetup) tab.flow.restart();
  tab.play(50);
  tab.wait(seconds);
  return tab;
}

function undo({ flow }) {
  flow.pause();
  flow.restore(flow.state.attempt.replaced);
  return flow.scene.state.sum;
}

test('a restart says that it dropped a long run, and can be undone', () => {
  const tab = after(40);
  tab.flow.restart();
  expect([tab.flow.scene.state.sum, tab.notices]).toEqual([0, ['dropped']]);
  expect([undo(tab), tab.flow.scene.recording.ticks]).toEqual([50, 400]);
  expect([sums(tab), tab.flow.offeredRun.state.sum]).toEqual([[50], 50]);
});

test('a second restart still leads back to the first run, even if a command was sent for the player', () => {
  const tab = after(5, { automaticCommand: ({ sum }) => (sum === 0 ? 1 : undefined) });
  tab.flow.restart();
  tab.flow.restart();
  expect(undo(tab)).toBe(51);
});

test('a flurry of restarts keeps the latest five runs, and the longest', () => {
  const tab = after(40);
  for (let sum = 1; sum <= 20; sum++) {
    tab.flow.restart();
    tab.play(sum);
  }
  expect(sums(tab)).toEqual([0, 19, 18, 17, 16, 15, 50]);
});

test('New game drops the offered run only once play starts, and can be undone', () => {
  const tab = after(40, { hasSetup: () => true });
  const { flow } = tab;
  flow.showTitle();
  flow.newGame();
  flow.back();
  expect([flow.offeredRun?.state.sum, tab.notices]).toEqual([50, []]);
  flow.newGame();
  flow.restart();
  expect([tab.notices, undo(tab)]).toEqual([['dropped'], 50]);
});

test("unfinished dailies and challenges never push out the player's own run", () => {
  const tab = after(1);
  for (let seed = 1; seed <= 12; seed++) {
    tab.flow.begin(seed % 2 ? { mode: 'points', seed } : { mode: 'points', isDaily: true });
    tab.play(1);
  }
  expect(tab.profile.savedRuns().filter(({ isDropped }) => !isDropped)).toHaveLength(13);
});

test("the first try at today's puzzle outlives any number of restarts, and Daily goes back to it", () => {
  const tab = new Tab(new Browser(), toyPuzzle);
  tab.flow.playDaily();
  tab.play(50);
  for (let restarts = 0; restarts < 10; restarts++) {
    tab.flow.restart();
    tab.play(1, 1);
  }
  expect(tab.flow.scene.recording.practice).toBe(true);
  tab.flow.showTitle();
  tab.flow.playDaily();
  tab.play('stop');
  expect(tab.profile.results.dailies.all()).toMatchObject([{ score: 50 }]);
});

test('deleting a run can be undone while its page is open', () => {
  const tab = after(1);
  const { flow } = tab;
  flow.showTitle();
  const saved = flow.offeredRun;
  flow.deleteRun(saved);
  expect(sums(tab)).toEqual([]);
  flow.undeleteRun();
  expect(flow.offeredRun).toEqual(saved);
});
