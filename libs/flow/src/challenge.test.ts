import { Browser, toyRun } from '@arcade/profile/testing';
import { identityOf, linkTo, shortLinkTo } from '@arcade/sim';
import { toy, toyPuzzle } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { rematchOf } from './requests';
import { Tab } from './testing';

const FRIEND = { sender: ' Zoé\u202e', setup: { mode: 'points', level: 3 } };
const friendsRun = (marks) => toyRun(9, [4, 4, 4, 'stop'], { ...FRIEND, ...marks }).recording;

async function cardOf(link, rulebook = toy) {
  const tab = new Tab(new Browser(), rulebook);
  await tab.inbox.open(link, 'address');
  return { tab, flow: tab.flow, challenge: tab.flow.state.challenge };
}

/** Finishes the run that is on, and watches it from `page`. */
async function watchOwn(tab, page) {
  tab.play(5, 'stop');
  tab.flow.showTitle();
  tab.flow.open(page);
  const { results } = tab.profile;
  await tab.inbox.watch(results.replays.of(results.board('points').best()));
  return rematchOf(tab.profile, tab.flow.state.player.verdict.recording, true);
}

test('a link opens on a still card, with who sent it and its true score', async () => {
  const { tab, challenge } = await cardOf(linkTo({ ...friendsRun(), result: { won: true, score: 999 } }));
  expect([challenge.sender, challenge.score, tab.clock.idle]).toEqual(['Zoé', 12, true]);
});

test("a challenge is played on the friend's terms, beside their ghost, also after a reload", async () => {
  const browser = new Browser();
  const first = new Tab(browser, toy);
  await first.inbox.open(linkTo(friendsRun()), 'address');
  first.flow.begin(first.flow.state.challenge.request);
  first.wait(0.2);
  first.flow.pause();
  const tab = new Tab(browser, toy);
  tab.flow.restore(tab.flow.offeredRun);
  expect(tab.flow.scene.others[0].state.sum).toBe(8);
  tab.flow.restart();
  expect(tab.flow.scene.recording).toMatchObject({ seed: 1, setup: FRIEND.setup });
  tab.play(20, 'stop');
  expect(tab.profile.results.duels.tally('Zoé').won).toBe(1);
});

test('a short link gives a score to beat, with nothing to watch and no ghost', async () => {
  const { flow, challenge } = await cardOf(shortLinkTo(friendsRun()));
  flow.begin(challenge.request);
  expect([challenge.verdict, flow.state.attempt.run.rival.result.score, flow.scene.others]).toEqual([
    undefined,
    12,
    [],
  ]);
});

test.each([linkTo, shortLinkTo])('practice sets no score to beat (%#)', async (write) => {
  const { challenge } = await cardOf(write(friendsRun({ practice: true })));
  expect([challenge.score, challenge.request.rival]).toEqual([undefined, undefined]);
});

test('a link from older rules gives its seed alone', async () => {
  const { challenge } = await cardOf(linkTo({ ...friendsRun(), version: 1 }));
  expect([challenge.isOutdated, challenge.request]).toEqual([true, { mode: 'points', seed: 1 }]);
});

test("an answer to the player's run shows the score that it answers", async () => {
  const tab = new Tab(new Browser(), toy);
  tab.flow.begin();
  tab.play(5, 'stop');
  await tab.inbox.open(linkTo(friendsRun({ answers: identityOf(tab.flow.scene.recording) })), 'player');
  expect([tab.flow.state.challenge.answered, tab.profile.results.duels.tally('Zoé').lost]).toEqual([5, 1]);
});

test.each([
  ['a puzzle', true, toyPuzzle, false],
  ['a puzzle', false, toyPuzzle, true],
  ['an action game', true, toy, true],
])('in %s, with the replay watched first: %s', async (_name, watches, rulebook, isRanked) => {
  const recording = rulebook.isPuzzle ? { ...friendsRun(), ticks: 0, moves: [[0, 'stop']] } : friendsRun();
  const { tab, flow, challenge } = await cardOf(linkTo(recording), rulebook);
  if (watches) flow.watch(challenge.verdict);
  flow.begin(challenge.request);
  tab.play(5, 'stop');
  expect(flow.state.standing.isRanked).toBe(isRanked);
});

test('a puzzle that the player has finished is practice when a link brings it back', async () => {
  const tab = new Tab(new Browser(), toyPuzzle);
  tab.flow.begin();
  tab.play(5, 'stop');
  await tab.inbox.open(linkTo(tab.flow.scene.recording), 'player');
  tab.flow.begin(tab.flow.state.challenge.request);
  expect(tab.flow.scene.recording.practice).toBe(true);
});

test("Daily, Watch, then Play counts as today's daily", async () => {
  const tab = new Tab(new Browser(), toy);
  tab.flow.playDaily();
  tab.flow.begin(await watchOwn(tab, { name: 'daily' }));
  tab.play(9, 'stop');
  expect(tab.profile.results.dailies.all()).toMatchObject([{ day: '2027-03-09', score: 9 }]);
});

test.each([
  ['an action game', toy],
  ['a game of turns', toyPuzzle],
])(
  'in %s, a replay stops at its end, and closes back to the page that opened it',
  async (_name, rulebook) => {
    const tab = new Tab(new Browser(), rulebook);
    tab.flow.begin();
    await watchOwn(tab, { name: 'scores' });
    for (let second = 0; second < 5; second++) await Promise.resolve(tab.wait(1));
    expect([tab.flow.scene.state.sum, tab.clock.idle]).toEqual([5, true]);
    tab.flow.back();
    expect(tab.flow.state).toMatchObject({ name: 'title', pages: [{ name: 'scores' }] });
  },
);
