import { Tab } from '@arcade/flow/testing';
import { backupOf, Browser, importInto } from '@arcade/profile/testing';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';

const open = (browser) => new Tab(browser, rulebook, { setupFor: (mode) => ({ mode }) });

/** A ride that has just done the first mission, with some gifts. */
function riding() {
  const browser = new Browser();
  const tab = open(browser);
  tab.flow.begin({ mode: 'classic', seed: 7 });
  const [{ state }, bot] = [tab.flow.scene, createBot()];
  while (state.sled.z < 300 && !state.crashed) {
    const command = bot(state);
    if (command) tab.play(command);
    tab.clock.step(1000 / 60);
  }
  expect(state.tally.gifts).toBeGreaterThan(0);
  return { browser, tab, state };
}

test.each([
  ['Restart', (flow) => flow.restart()],
  ['New game', (flow) => (flow.showTitle(), flow.newGame())],
])('%s keeps a mission that has just been done, and the gifts', (_name, leave) => {
  const { browser, tab, state } = riding();
  leave(tab.flow);
  expect(browser.profile(rulebook).progress).toMatchObject({
    gifts: state.tally.gifts,
    missionsDone: expect.arrayContaining(['distance:300']),
  });
});

test('a ride that is backed up, and then ridden to its end in two tabs, gives its gifts once', () => {
  const { browser, tab, state } = riding();
  tab.flow.pause();
  const backup = backupOf(tab.profile);
  const other = open(browser);
  other.flow.restore(other.flow.offeredRun);
  tab.flow.resume();
  for (const each of [tab, other]) each.wait(120);
  importInto(other.profile, backup);
  const { progress, results } = browser.profile(rulebook);
  expect([state.crashed, progress.gifts, results.entries().length]).toEqual([true, state.tally.gifts, 1]);
});
