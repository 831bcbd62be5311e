import { packRecording, wrapParcel, type RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';
import { boardKey, expectPlaying, reachResult, storedBoard } from './steps';

const ADA = { username: 'Ada', score: 1, date: '2026-05-01T10:00:00.000Z' };

export function describeStorage<G extends RuleTypes>(subject: Subject<G>): void {
  test('a name stays text, is trimmed to 20 characters, and typing it does not restart', async ({
    game,
    page,
  }) => {
    await reachResult(game, subject);
    expect(await storedBoard(game, subject)).toMatchObject([
      { username: subject.defaultName ?? 'Anonymous' },
    ]);
    await page.locator('#menu [name=player]').pressSequentially('  <b>Zoé</b> 李 prqs wasd');
    await game.press('Enter');
    await expect(game.primary).toBeFocused();
    await expect(page.locator('#menu .board bdi')).toHaveText('<b>Zoé</b> 李 prqs wa');
    expect(await storedBoard(game, subject)).toMatchObject([{ username: '<b>Zoé</b> 李 prqs wa' }]);
  });

  test('with storage blocked it says so and plays', async ({ game, page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    });
    await game.open(`#${await wrapParcel('replay', packRecording(subject.ordinaryRun().recording))}`);
    await game.expectScreen('replay');
    await expect(game.notice).toContainText('cannot save');
    await game.press('Escape');
    await game.press('Enter');
    await expectPlaying(game);
  });

  test('with storage full it says so once, keeps what was there, and shows the score', async ({
    game,
    page,
  }) => {
    await game.openSaved(subject.almostOver(), { [boardKey(game, subject)]: [ADA] });
    await page.evaluate(() => {
      const setItem = (): never => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
      Storage.prototype.setItem = setItem;
    });
    await game.press('Enter');
    await game.button('mute').click();
    await expect(game.notice).toContainText('cannot save');
    await game.press('Enter');
    await subject.finish(game, 'keyboard');
    await game.expectResult();
    await expect(page.locator('#menu .board li')).toHaveCount(2);
    await game.press('Enter', 'F4');
    await game.button('menu').click();
    await game.button('data').click();
    // Another message takes the warning's place, and a further failure to save does not bring it back.
    await game.primary.click();
    await expect(game.notice).toContainText('No replay');
    await game.button('mute').click();
    await expect(game.notice).toContainText('No replay');
    expect(await storedBoard(game, subject)).toEqual([ADA]);
  });

  test('two tabs that finish together keep both scores', async ({ game, context }) => {
    const tabs = [game, new Driver(await context.newPage(), game.id)];
    for (const tab of tabs) {
      await tab.openSaved(subject.almostOver());
      await tab.press('Enter');
    }
    await Promise.all(
      tabs.map(async (tab, index) => {
        // The same score in the same millisecond would count as one run.
        await tab.page.evaluate(
          (date) => {
            Date.prototype.toISOString = () => date;
          },
          `2027-03-0${index + 1}T12:00:00.000Z`,
        );
        await tab.press('Enter');
        await subject.finish(tab, 'keyboard');
        await tab.expectScreen('over');
      }),
    );
    await expect.poll(() => storedBoard(game, subject)).toHaveLength(2);
  });

  test('junk is set aside, and costs no good score', async ({ game }) => {
    const junk = {
      [game.key('settings')]: '{"music',
      [game.key('options')]: '7',
      [boardKey(game, subject)]: JSON.stringify([ADA, { score: 'x' }]),
    };
    const newer = { [`${game.id}:v2:settings`]: 'from the future' };
    await reachResult(game, subject, { ...junk, ...newer });
    expect(await storedBoard(game, subject)).toEqual([expect.anything(), ADA]);
    const storage = await game.storage();
    expect(Object.values(storage)).toEqual(expect.arrayContaining(Object.values(junk)));
    expect(storage).toMatchObject(newer);
  });

  test('a save that cannot be read is explained, and a new run starts', async ({ game }) => {
    await game.openWith({ [game.key('save:classic')]: { state: {}, recording: subject.midRun().recording } });
    await expect(game.notice).toContainText('could not be read');
    await game.press('Enter');
    await expectPlaying(game);
  });

  test('a score overwritten by another tab is put back', async ({ game, context }) => {
    await reachResult(game, subject);
    const [own] = await storedBoard(game, subject);
    const other = new Driver(await context.newPage(), game.id);
    await other.openWith({ [boardKey(game, subject)]: [ADA] });
    await expect.poll(() => storedBoard(other, subject)).toEqual([own, ADA]);
  });

  test('a saved run that another pushes aside comes back when that one is abandoned', async ({
    game,
    page,
  }) => {
    const run = subject.midRun();
    await game.openSaved(run);
    await game.start('?seed=555');
    await game.press('F4');
    await game.open('');
    await page.getByRole('button', { name: 'New game' }).click();
    expect(await game.stored(game.key('save:classic'))).toEqual(run.save);
  });

  test('settings are remembered', async ({ game, page }) => {
    await game.open();
    await game.button('settings').click();
    await page.getByRole('switch', { name: 'Reduce motion' }).click();
    await page.getByRole('slider', { name: 'Music' }).fill('20');
    await page.getByRole('dialog').getByRole('button', { name: 'Français' }).click();
    await game.open();
    await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
    await game.button('settings').click();
    await expect(page.getByRole('slider', { name: 'Musique' })).toHaveValue('20');
  });
}
