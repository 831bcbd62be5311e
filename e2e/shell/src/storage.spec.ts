import { downloadFrom, Driver, expect, expectPlaying, openMangled } from '@arcade/e2e-shared';
import { ADA, almostOver, BOARD, expectPage, finish, midRun, reachResult, test } from './runs';

async function secondTab(game) {
  const tab = new Driver(await game.page.context().newPage(), game.id);
  await tab.open('');
  return tab;
}

test('with storage blocked it says so and plays', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await game.open();
  await expect(game.notice).toContainText('cannot save');
  await game.press('Enter');
  await expectPlaying(game);
  await finish(game);
  await expect(page.locator('#menu .board li')).toHaveCount(1);
});

test('with storage full it says so, keeps what was there, and shows the score', async ({ game, page }) => {
  await game.openPaused(almostOver(), { [BOARD]: [ADA] });
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await game.press('F4');
  await finish(game);
  await expect(game.notice).toContainText('cannot save');
  await expect(page.locator('#menu .board li')).toHaveCount(2);
  expect(await game.stored(BOARD)).toEqual([ADA]);
});

test('a save that cannot be read is explained, and a new run starts', async ({ game }) => {
  await game.openWith({ [game.key('save:classic')]: { state: {}, recording: midRun().recording } });
  await expect(game.notice).toContainText('could not be read');
  await game.press('Enter');
  await expectPlaying(game);
});

test('a tab that is behind says so and catches up, and a run is finished once', async ({ game }) => {
  await game.openPaused(midRun());
  const other = await secondTab(game);
  await other.press('Enter', 'F4', 'F4', 'Space', 'Space');
  const further = (await other.pausedRun()).recording.moves;
  await expect.poll(async () => (await game.saves())[0].recording.moves).toEqual(further);
  await game.press('F4');
  await expect(game.notice).toContainText('went further in another tab');
  expect((await game.pausedRun()).recording.moves).toEqual(further);

  await game.press('F4');
  await finish(game);
  await expect.poll(() => other.stored(BOARD)).toHaveLength(1);
  await other.press('F4');
  await expect(other.notice).toContainText('already been finished');
  await expect(other.page.locator('.best')).toBeVisible();
  expect(await other.stored(BOARD)).toHaveLength(1);
});

test('a score overwritten by another tab is put back', async ({ game }) => {
  await reachResult(game);
  const [own] = await game.stored(BOARD);
  const other = await secondTab(game);
  await other.openWith({ [BOARD]: [ADA] });
  await expect.poll(() => other.stored(BOARD)).toEqual([own, ADA]);
});

test('Resume takes one press, and nothing moves until a countdown has run', async ({ game, page }) => {
  const run = midRun();
  await page.clock.install({ time: 0 });
  await game.openSaved(run);
  await page.clock.pauseAt(3_600_000);
  await game.press('Enter');
  for (const left of ['3', '2', '1']) {
    await expect(page.getByRole('timer')).toHaveText(left);
    await page.clock.runFor(500);
  }
  await page.clock.runFor(1000);
  expect((await game.pausedRun()).recording.ticks - run.recording.ticks).toBeCloseTo(60, -1);
});

test('saved runs are listed, and one can be chosen, deleted and brought back', async ({ game, page }) => {
  await game.openSaved(midRun(1, 3600), { [game.key('shelved:classic')]: [midRun(2).save] });
  await game.start('?mode=sprint');
  await game.press('Space', 'F4');
  await game.choose('menu', 'saves');
  const runs = page.locator('.saves [name=restore]');
  await expect(runs).toHaveText([/Sprint · .*\d/, /Classic.*01:00/s, /Classic.*00:10/s]);
  await game.choose('delete');
  await expect(runs).toHaveCount(2);
  await game.choose('undelete');
  await expect(runs).toHaveCount(3);
  await game.hesitate();
  await runs.last().click();
  expect((await game.pausedRun()).recording.seed).toBe(2);
});

test('a record asks the browser to keep the data, and the Files page says when it will not', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = () => Promise.resolve(++window.asked < 0);
  });
  await game.resume(almostOver());
  expect(await page.evaluate('asked')).toBe(0);
  await finish(game);
  await game.expectResult();
  expect(await page.evaluate('asked')).toBe(1);
  await game.choose('menu', 'data');
  await expect(page.locator('.caution')).toContainText('may erase');

  await page.addInitScript(() => (navigator.storage.persisted = () => Promise.resolve(true)));
  await game.open();
  await game.choose('data');
  await expect(game.button('export')).toBeVisible();
  await expect(page.locator('.caution')).toHaveCount(0);
});

test('a backup merges into another browser, says what it added, and twice adds nothing', async ({
  game,
  page,
}) => {
  await reachResult(game, { [game.key('settings')]: { name: 'Zoé' } });
  await game.choose('menu', 'data');
  const backup = await downloadFrom(game, 'export');
  await game.forget();
  await game.openWith({ [BOARD]: [ADA] });
  await game.open(`?link#replay&${backup.trim()}`);
  await expect(game.notice).toContainText('damaged');

  const scores = page.getByRole('row', { name: 'Scores' }).getByRole('cell');
  await openMangled(game, backup);
  await expect(scores).toHaveText(['1', '0', '0']);
  await game.press('Escape');
  await openMangled(game, backup);
  await expect(scores).toHaveText(['0', '1', '0']);
  await expect(page.getByRole('dialog')).toContainText('nothing new');

  await game.press('Enter');
  await expect(page.locator('#menu .board bdi')).toHaveText(['Zoé', 'Ada']);
  await game.hesitate();
  await page.getByRole('button', { name: 'Watch Zoé' }).click();
  await game.expectScreen('replay');
  await game.choose('close');
  await expectPage(game, 'scores');
});

test('a score made at a slower speed is marked, on the board and on the title', async ({ game, page }) => {
  await reachResult(game, { [game.key('settings')]: { speed: 80 } });
  await expect(page.locator('#menu .board li')).toContainText('slowed');
  await game.choose('menu');
  await expect(page.locator('.best')).toContainText('slowed');
});

test('settings are remembered, and a chosen language outlasts the one in the address', async ({
  game,
  page,
}) => {
  await game.open('?lang=en');
  await game.choose('settings');
  await page.getByRole('switch', { name: 'Reduce motion' }).press('Enter');
  await page.getByRole('slider', { name: 'Music' }).fill('20');
  await page.getByRole('dialog').getByRole('button', { name: 'Français' }).press('Enter');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await game.choose('settings');
  await expect(page.getByRole('slider', { name: 'Musique' })).toHaveValue('20');
});
