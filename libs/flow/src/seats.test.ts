import { backupOf, Browser, importInto } from '@arcade/profile/testing';
import { linkTo, openParcel, packRecording, shortLinkTo, verify } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Tab } from './testing';

function paired(browser = new Browser()) {
  const tab = new Tab(browser, toy);
  tab.flow.begin({ mode: 'pair' });
  tab.wait(2);
  return tab;
}

const seatsOf = ({ flow }) => flow.state.attempt.match.seats;
const commandsOf = (tab) =>
  seatsOf(tab).map(({ recording }) => recording.moves.map(([, command]) => command));

function finished() {
  const tab = paired();
  tab.flow.send(5, 1);
  tab.wait(1);
  tab.play(2, 'stop');
  return tab;
}

test('a mode can open on a countdown, in which no command is taken', () => {
  const tab = new Tab(new Browser(), toy);
  tab.flow.begin({ mode: 'pair' });
  expect([tab.flow.state.name, tab.flow.send(1)]).toEqual(['countdown', false]);
  tab.wait(2);
  expect([tab.flow.state.name, tab.flow.send(1)]).toEqual(['playing', true]);
});

test('two people have a run and a share of the devices each, and record what the referee gives them', () => {
  const tab = paired();
  tab.flow.send(5, 1);
  tab.flow.send(2, 0);
  expect(commandsOf(tab)).toEqual([
    [5, 2],
    [5, 2],
  ]);
  expect(seatsOf(tab).map(({ devices, recording }) => [devices, recording.setup.level])).toEqual([
    [{ place: 0, people: 2 }, 1],
    [{ place: 1, people: 2 }, 3],
  ]);
});

test('people who play one run have a share of the devices each, and it ticks once for all', () => {
  const tab = new Tab(new Browser(), { ...toy, modes: [{ ...toy.modes[0], peopleInRun: () => 3 }] });
  tab.flow.begin();
  tab.wait(2);
  tab.flow.send(5, 2);
  expect(seatsOf(tab).map(({ devices }) => devices.place)).toEqual([0, 1, 2]);
  expect(tab.flow.scene).toMatchObject({ state: { sum: 5 }, recording: { ticks: 20 }, others: [] });
});

test('every seat comes back after a reload, and through a backup', () => {
  const browser = new Browser();
  const tab = paired(browser);
  for (let move = 0; move < 600; move++) tab.flow.send(1, move % 2);
  tab.flow.pause();
  const imported = new Tab(new Browser(), toy);
  importInto(imported.profile, backupOf(tab.profile));
  for (const next of [new Tab(browser, toy), imported]) {
    next.flow.restore(next.profile.savedRuns()[0]);
    expect(seatsOf(next).map(({ state }) => state.sum)).toEqual([600, 600]);
    expect(commandsOf(next)).toEqual(commandsOf(tab));
  }
});

test('a replay moves every seat, and a try at it has the first as its only ghost', async () => {
  const { recording } = finished().flow.state.attempt.run;
  const friend = new Tab(new Browser(), toy);
  await friend.inbox.open(await linkTo(recording), 'player');
  const { verdict, request } = friend.flow.state.challenge;
  friend.flow.watch(verdict);
  friend.wait(1);
  expect(friend.flow.scene.others.map(({ state }) => state.sum)).toEqual([5]);
  friend.flow.begin(request);
  expect(friend.flow.scene.others.map(({ isGhost }) => isGhost)).toEqual([undefined, true]);
  expect(friend.flow.state.attempt.run.rival.others).toBeUndefined();
  expect((await openParcel(await shortLinkTo(recording))).content.others).toBeUndefined();
});

test('a link is refused if its other runs are not those of its match', () => {
  const packed = packRecording(finished().flow.state.attempt.run.recording);
  const [other] = packed.others;
  expect(verify(toy, packed).others).toHaveLength(1);
  for (const others of [[other, other], [{ ...other, seed: 99 }], [{ ...other, commands: [0, 0, 0] }], [7]])
    expect(() => verify(toy, { ...packed, others })).toThrow('damaged');
});

test('taking over a finished run goes back to that moment, and counts for nothing', () => {
  const tab = finished();
  const { recording } = tab.flow.state.attempt.run;
  tab.flow.takeOver(recording, { seat: 0, moves: 1, ticks: recording.ticks });
  tab.wait(2);
  expect(commandsOf(tab)).toEqual([[5], [5]]);
  tab.play(5000, 'stop');
  expect([
    tab.flow.state.standing.isRanked,
    tab.profile.results.board('pair').topTen().length,
    tab.profile.awards,
  ]).toEqual([false, 1, {}]);
});

test('a race that the first seat ends first is saved, backed up and replayed to the end of the second', async () => {
  const race = {
    ...toy,
    isDecided: undefined,
    modes: toy.modes.map((mode) => ({ ...mode, match: mode.match && { seats: mode.match.seats } })),
  };
  const [tab, elsewhere] = [new Tab(new Browser(), race), new Tab(new Browser(), race)];
  tab.flow.begin({ mode: 'pair' });
  tab.wait(2);
  tab.play('stop');
  tab.wait(3);
  tab.flow.pause();
  importInto(elsewhere.profile, backupOf(tab.profile));
  elsewhere.flow.restore(elsewhere.profile.savedRuns()[0]);
  elsewhere.wait(2);
  for (const command of [7, 'stop']) elsewhere.flow.send(command, 1);
  await elsewhere.inbox.watch(packRecording(elsewhere.flow.state.attempt.run.recording));
  elsewhere.wait(2);
  const sumAfter = (seconds) => (elsewhere.wait(seconds), elsewhere.flow.scene.others[0].state.sum);
  expect([sumAfter(0), sumAfter(5)]).toEqual([0, 7]);
});

test('with a partner elsewhere, a restart keeps the seed and the set-up, even after a reload', () => {
  const rulebook = { ...toy, modes: [{ ...toy.modes[0], hasPartner: true }] };
  const browser = new Browser();
  const tab = new Tab(browser, rulebook);
  tab.flow.begin({ mode: 'points', terms: { level: 3 } });
  const { seed } = tab.flow.scene.recording;
  const { flow } = new Tab(browser, rulebook);
  flow.restore(flow.offeredRun);
  flow.restart();
  expect(flow.scene.recording).toMatchObject({ seed, setup: { level: 3 } });
});
