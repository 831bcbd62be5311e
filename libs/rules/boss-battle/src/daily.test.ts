import { Tab } from '@arcade/flow/testing';
import { Browser } from '@arcade/profile/testing';
import { playWith, Run, dailySeed, packRecording, verify } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';
import { evenSetup } from './testing';

const TODAY = '2027-03-09';

function openTab(browser = new Browser()) {
  return new Tab(browser, rulebook, { setupFor: (mode) => evenSetup({ mode }) });
}

const runOf = (tab) => tab.flow.state.attempt.run;

/** Attacks with no thought, and lets the bot see to all else. */
function fightUntilFallen(tab) {
  const bot = createBot();
  const { state } = runOf(tab);
  while (state.phase !== 'fallen') tab.play(state.phase === 'fight' ? { type: 'fight' } : bot(state));
}

function scoreOfYielding(tab) {
  const run = new Run(rulebook.rules, structuredClone(runOf(tab)));
  run.apply({ type: 'yield' });
  return run.outcome.score;
}

test('a lost daily counts before the defeat is accepted, and a rewind does not take it away', () => {
  const browser = new Browser();
  const tab = openTab(browser);
  tab.flow.playDaily();
  fightUntilFallen(tab);
  const score = scoreOfYielding(tab);
  expect(openTab(browser).profile.results.dailies.all()).toMatchObject([{ day: TODAY, score }]);

  tab.play({ type: 'rewind', round: 1 });
  expect(runOf(tab).state.campaign.isRewound).toBe(true);
  fightUntilFallen(tab);
  tab.play({ type: 'yield' });
  expect(tab.profile.results.dailies.all().map((daily) => [daily.score, daily.unranked])).toEqual([
    [score, undefined],
  ]);
});

test('practice that is finished after a restart keeps the streak, and the first try no longer counts', () => {
  const tab = openTab();
  tab.flow.playDaily();
  tab.flow.restart();
  expect(tab.profile.savedRuns().map(({ recording }) => recording.practice)).toEqual([true, undefined]);
  fightUntilFallen(tab);
  tab.play({ type: 'yield' });
  expect(tab.profile.results.dailies.all()).toMatchObject([{ day: TODAY, unranked: true }]);
  expect(tab.profile.savedRuns().map(({ recording }) => recording.practice)).toEqual([true]);
});

test("watching a friend's run of the daily makes a first try that is under way practice", () => {
  const tab = openTab();
  tab.flow.playDaily();
  const setup = evenSetup({ mode: 'legend' });
  const friend = playWith(
    Run.start(rulebook.rules, dailySeed('boss-battle', TODAY), setup),
    createBot(),
    999,
  );
  tab.flow.watch(verify(rulebook, packRecording(friend.recording)));
  tab.flow.playDaily();
  expect(runOf(tab).recording.practice).toBe(true);
});
