import { backupOf, Browser, toyRun } from '@arcade/profile/testing';
import { linkTo, wrapParcel } from '@arcade/sim';
import { toy } from '@arcade/sim/testing';
import { effect } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { Tab } from './testing';

const slowRun = { ...toyRun(1, []).recording, ticks: 3000, moves: [[3000, 'stop']] };
const SLOW_LINK = await linkTo(slowRun);

const other = new Browser().profile(toy);
other.finish(toyRun(2, [5, 'stop']), 'Zoé');
other.save({ ...toyRun(1, []), recording: { ...slowRun, moves: [] } });
const SLOW_BACKUP = await wrapParcel('backup', backupOf(other));

/** Resolves once the check has stopped to let the page breathe. Each look at the clock takes 10 ms. */
async function checking(text) {
  const tab = new Tab(new Browser(), toy);
  let looks = 0;
  vi.spyOn(tab.clock, 'now').mockImplementation(() => 10 * looks++);
  const opening = tab.inbox.open(text, 'player');
  await new Promise((resolve) => effect(() => void (tab.inbox.progress.value === undefined || resolve())));
  const shares = [];
  const finish = async () => {
    for (let slice = 0; slice < 100; slice++) {
      if (tab.inbox.progress.value !== undefined) shares.push(tab.inbox.progress.value);
      await Promise.resolve(tab.clock.step(0));
    }
    await opening;
  };
  return { tab, shares, finish };
}

test('a slow check shows rising progress, and then its card', async () => {
  const { tab, shares, finish } = await checking(SLOW_LINK);
  await finish();
  expect(new Set(shares).size).toBeGreaterThan(5);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].sort((a, b) => a - b));
  expect([tab.flow.state.name, tab.inbox.progress.value]).toEqual(['challenge', undefined]);
});

test('a cancelled import changes nothing', async () => {
  const { tab, shares, finish } = await checking(SLOW_BACKUP);
  tab.inbox.cancel();
  await finish();
  expect([shares, tab.flow.state.pages, tab.profile.results.entries(), tab.clock.idle]).toEqual([
    [],
    [],
    [],
    true,
  ]);
});

test('a check never takes over a game begun meanwhile, even one that is paused again', async () => {
  const { tab, finish } = await checking(SLOW_LINK);
  tab.flow.begin();
  tab.flow.pause();
  await finish();
  expect([tab.flow.screen, tab.inbox.progress.value]).toEqual(['paused', undefined]);
});

test('a later link replaces one that is still being checked', async () => {
  const { tab, finish } = await checking(SLOW_LINK);
  await tab.inbox.open(linkTo(toyRun(2, [7, 'stop']).recording), 'player');
  await finish();
  expect(tab.flow.state.challenge.score).toBe(7);
});

test('a bad file is refused, unless a game has begun since', async () => {
  const { flow, inbox } = new Tab(new Browser(), toy);
  await expect(inbox.open('hello', 'player')).rejects.toMatchObject({ reason: 'notFound' });
  const opening = inbox.open('hello', 'player');
  flow.begin();
  await expect(opening).resolves.toBeUndefined();
});

test('a link that comes during play pauses and saves the run', async () => {
  const tab = new Tab(new Browser(), toy);
  tab.flow.begin();
  tab.play(3);
  await tab.inbox.open(SLOW_LINK, 'address');
  expect([tab.flow.state.name, tab.flow.offeredRun.state.sum, tab.clock.idle]).toEqual([
    'challenge',
    3,
    true,
  ]);
});

test('only the player can bring in a backup, never the address', async () => {
  const { flow, inbox, profile } = new Tab(new Browser(), toy);
  await expect(inbox.open(SLOW_BACKUP, 'address')).rejects.toMatchObject({ reason: 'damaged' });
  expect(profile.results.entries()).toEqual([]);
  await inbox.open(SLOW_BACKUP, 'player');
  expect(flow.state.pages).toMatchObject([
    { name: 'imported', report: { scores: ['added'], saves: ['added'] } },
  ]);
});
