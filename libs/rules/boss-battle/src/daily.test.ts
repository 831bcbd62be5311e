import { Tab } from '@arcade/flow/testing';
import { Browser } from '@arcade/profile/testing';
import { playWith, Run, dailySeed, packRecording, verify } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';
import { evenSetup } from './testing';

const TODAY = '2027-03-09';

function openTab(browser = new Browser()) {
  const setupFor = (mode) => (mode === 'puzzle' ? { mode, level: 0 } : evenSetup({ mode }));
  return new Tab(browser, rulebook, { setupFor });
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

function solve(tab) {
  const bot = createBot();
  const { state } = runOf(tab);
  while (state.phase === 'fight') tab.play(bot(state));
}

test('the daily is that day’s puzzle, whatever level the player has chosen, and a retry costs a fifth', () => {
  const tab = openTab();
  tab.flow.playDaily();
  // The ninth of March 2027 is a Tuesday, nine weeks after the first Monday of that year.
  expect(runOf(tab).recording.setup).toEqual({ mode: 'puzzle', level: 1, week: 9 });
  fightUntilFallen(tab);
  expect(tab.profile.results.dailies.all()).toEqual([]);
  tab.play({ type: 'rewind', round: 1 });
  solve(tab);
  expect(tab.profile.results.dailies.all()).toMatchObject([{ day: TODAY, score: 2000 }]);
});

test('results from when Legend was the daily keep their scores and their streak', () => {
  const old = ['2027-03-08', TODAY].map((day) => ({
    username: 'Zoé',
    score: 9350,
    date: `${day}T09:00:00.000Z`,
    day,
  }));
  const tab = openTab(new Browser({ 'boss-battle:v1:daily': JSON.stringify(old) }));
  tab.flow.playDaily();
  expect(runOf(tab).recording.practice).toBe(true);
  solve(tab);
  const { dailies } = tab.profile.results;
  expect([dailies.all(), dailies.streak(TODAY)]).toEqual([old, 2]);
});

test('a daily of Legend that an earlier release began counts once it is lost, and a rewind does not take it away', () => {
  const browser = new Browser();
  const tab = openTab(browser);
  const begun = Run.start(rulebook.rules, dailySeed('boss-battle', TODAY), evenSetup({ mode: 'legend' }));
  Object.assign(begun.recording, { day: TODAY, id: 1 });
  begun.apply(createBot()(begun.state));
  tab.profile.save(begun.save);
  tab.flow.restore(begun.save);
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
  const setup = { mode: 'puzzle', level: 1, week: 9 };
  const friend = playWith(
    Run.start(rulebook.rules, dailySeed('boss-battle', TODAY), setup),
    createBot(),
    999,
  );
  tab.flow.watch(verify(rulebook, packRecording(friend.recording)));
  tab.flow.playDaily();
  expect(runOf(tab).recording.practice).toBe(true);
});
