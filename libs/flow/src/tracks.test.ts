import { backupOf, Browser, importInto, toyRun } from '@arcade/profile/testing';
import { linkTo } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { expect, test } from 'vitest';
import { Tab } from './testing';

let lastId = 1000;

const open = async (tab, sender, score, level = 2) =>
  tab.inbox.open(
    await linkTo(toyRun(++lastId, [score, 'stop'], { sender, setup: { mode: 'tracks', level } }).recording),
    'player',
  );

function ghostsOn(tab, level) {
  tab.flow.begin({ mode: 'tracks', terms: { level } });
  return tab.flow.scene.others.map(({ recording }) => [recording.sender, recording.result.score]);
}

test('each track has its own board, saved run and best ghost', () => {
  const tab = new Tab(new Browser(), toy);
  ghostsOn(tab, 2);
  tab.play(5, 'stop');
  expect([ghostsOn(tab, 2), tab.flow.board, ghostsOn(tab, 3)]).toEqual([[[undefined, 5]], 'tracks-2', []]);
  tab.flow.showTitle();
  expect([tab.flow.board, tab.flow.offeredRun]).toEqual(['tracks-1', undefined]);
});

test('a friend’s link adds their best run to that track’s pack, which a backup carries', async () => {
  const tab = new Tab(new Browser(), toy);
  for (const link of [
    ['Zoé', 7],
    ['Ada', 3],
    [' zoé', 4],
    ['Lin', 9, 1],
    [undefined, 2],
  ])
    await open(tab, ...link);
  const elsewhere = new Tab(new Browser(), toy);
  importInto(elsewhere.profile, backupOf(tab.profile));
  for (const each of [tab, elsewhere])
    expect(ghostsOn(each, 2).sort()).toEqual([
      ['', 2],
      ['Ada', 3],
      ['Zoé', 7],
    ]);
});

test('the seven who joined last are raced, the challenger among them once', async () => {
  const tab = new Tab(new Browser(), toy);
  for (const name of 'ABCDEFGHI') await open(tab, name, 1);
  tab.flow.begin(tab.flow.state.challenge.request);
  expect(tab.flow.scene.others.map(({ recording }) => recording.sender).join('')).toBe('IHGFEDC');
});

test('once the daily has changed its mode, a result in the new one takes the day from one in the old', () => {
  const browser = new Browser();
  const day = '2027-03-09';
  browser.profile(toy).finish(toyRun(1, [5, 'stop'], { day }), 'Ada');
  const profile = browser.profile({ ...toy, daily: { mode: 'race' }, formerDaily: 'points' });
  for (const score of [900, 800, 950])
    profile.finish(toyRun(score, [score, 'stop'], { day, setup: { mode: 'race', level: 1 } }), 'Ada');
  expect(profile.results.dailies.on(day)).toMatchObject({ score: 800, mode: 'race' });
});
