import { Browser } from '@arcade/profile/testing';
import { toy, toyPuzzle } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Tab } from './testing';

/** Tab `a` is in a run at 1 point. Tab `b` has taken it on to 601, and paused. */
function staleTab(rulebook = toy, game = {}) {
  const browser = new Browser();
  const a = new Tab(browser, rulebook, game);
  a.flow.begin();
  a.play(1);
  a.flow.save();
  const b = new Tab(browser, rulebook, game);
  b.flow.restore(b.flow.offeredRun);
  b.wait(30);
  b.play(...Array(600).fill(1));
  b.flow.pause();
  return { browser, a, b };
}

test('resuming goes on from the further copy, and says so', () => {
  const { a } = staleTab();
  a.flow.pause();
  a.flow.resume();
  expect([a.flow.scene.state.sum, a.notices]).toEqual([601, ['caughtUp']]);
});

test('restarting leaves the further copy alone, and says so', () => {
  const { a, b } = staleTab();
  a.flow.restart();
  expect(a.notices).toEqual(['keptElsewhere']);
  expect(b.profile.savedRuns().map(({ state, isDropped }) => [state.sum, isDropped])).toEqual([
    [0, undefined],
    [601, undefined],
  ]);
});

test.each([
  ['an action game', toy],
  ['a game of turns', toyPuzzle],
])('in %s, a copy that is behind cannot end the run', (_name, rulebook) => {
  const { a } = staleTab(rulebook);
  a.play('stop');
  expect([a.flow.scene.state.sum, a.notices, a.profile.results.entries()]).toEqual([601, ['caughtUp'], []]);
});

test('a tab that is one turn behind does not take another in its place', () => {
  const { a, b } = staleTab(toyPuzzle);
  a.play(5);
  b.flow.resume();
  b.play(10);
  a.play(20);
  expect([a.flow.scene.state.sum, a.flow.offeredRun.state.sum]).toEqual([611, 611]);
});

test('a run that was finished elsewhere leads to the title, with one word, however long the tab slept', () => {
  const { a, b } = staleTab(toy, { pace: 'clock' });
  b.flow.resume();
  b.play('stop');
  a.clock.step(3_600_000);
  expect([a.flow.screen, a.notices, a.clock.idle]).toEqual(['title', ['finishedElsewhere'], true]);
});

test('a further copy that cannot be read leads to the title', () => {
  const { browser, a } = staleTab();
  browser.disk.removeItem([...browser.disk.items.keys()].find((key) => key.includes('run-part')));
  a.wait(10);
  expect([a.flow.screen, a.notices]).toEqual(['title', ['unreadable']]);
});
