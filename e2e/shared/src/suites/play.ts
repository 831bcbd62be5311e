import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Device, Subject } from '../subject';
import { copyAlone, doubleTap } from '../steps';

/** Every other test that reaches a result does so by keyboard. */
const CONFIRM: Record<Exclude<Device, 'keyboard'>, (game: Driver) => Promise<void>> = {
  touch: (game) => game.primary.tap(),
  pad: (game) => game.pad.press('a'),
};

export function describePlay<G extends RuleTypes>(subject: Subject<G>): void {
  for (const device of ['touch', 'pad'] as const) {
    test(`the file alone plays offline to its end by ${device}, and keeps the score`, async ({
      game,
      context,
    }) => {
      copyAlone(game);
      await context.setOffline(true);
      await game.openSaved(subject.almostOver());
      await CONFIRM[device](game);
      await game.expectScreen('playing');
      await expect(game.page.locator('.countdown')).toHaveCount(0);
      await game.hesitate();
      await subject.finish(game, device);
      await game.expectResult();
      const result = (await game.page.locator('[data-result]').innerText()).trim();
      await expect(game.page.locator('#menu .record').first()).toHaveText('New record!');
      await CONFIRM[device](game);
      await game.expectScreen('playing');
      await game.open('');
      await expect(game.page.locator('#menu .best b')).toHaveText(result);
    });
  }

  test('on an upright phone, a double tap on Resume or on Menu drops no run', async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const run = subject.midRun();
    await game.openSaved(run);
    await doubleTap(game, game.primary);
    await game.expectScreen('playing');
    await game.press('F4');
    await doubleTap(game, game.primary);
    expect((await game.pausedRun()).recording.moves).toEqual(run.recording.moves);
    await doubleTap(game, game.button('menu'));
    await expect(page.locator('html')).toHaveAttribute('data-page', '');
    await expect(game.primary).toHaveText('Resume');
    expect((await game.saves()).map(({ recording }) => recording.seed)).toEqual([run.recording.seed]);
  });

  test.describe('on a screen of density 3', () => {
    test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

    test('nothing is drawn at less than twice its size', async ({ game, page }) => {
      await game.openPaused(subject.midRun());
      const blurred = await page.evaluate(() =>
        [...document.querySelectorAll<HTMLCanvasElement | HTMLImageElement>('canvas, img')]
          .filter((picture) => {
            const pixels = picture instanceof HTMLImageElement ? picture.naturalWidth : picture.width;
            return pixels < picture.clientWidth * 2 - 2;
          })
          .map(({ outerHTML }) => outerHTML.slice(0, 80)),
      );
      expect(blurred).toEqual([]);
    });
  });
}
