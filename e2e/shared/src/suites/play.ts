import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Device, Subject } from '../subject';
import { copyAlone } from './steps';

const CONFIRM: Record<Device, (game: Driver) => Promise<void>> = {
  keyboard: (game) => game.press('Enter'),
  touch: (game) => game.primary.tap(),
  pad: (game) => game.pad.press('a'),
};

export function describePlay<G extends RuleTypes>(subject: Subject<G>): void {
  for (const device of ['keyboard', 'touch', 'pad'] as const) {
    test(`the file alone plays offline to its end by ${device}, and keeps the score`, async ({
      game,
      context,
    }) => {
      copyAlone(game);
      await context.setOffline(true);
      await game.openSaved(subject.almostOver());
      await CONFIRM[device](game);
      await game.expectScreen('paused');
      await CONFIRM[device](game);
      await game.expectScreen('playing');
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

  test('the address picks the seed and the language, and a bad seed is explained', async ({ game }) => {
    await game.start('?seed=12345&mode=Classic&lang=fr');
    expect((await game.pausedRun()).recording.seed).toBe(12345);
    await expect(game.primary).toHaveText('Reprendre');
    await game.open('?seed=twelve');
    await expect(game.notice).toContainText('whole number');
  });

  test('a key held or mashed at the end does not restart, and a fresh press does', async ({ game, page }) => {
    await game.resume(subject.almostOver());
    // From inside the page, so that the presses follow the screen however slow the machine is.
    const mashed = page.evaluate(
      () =>
        new Promise((resolve) => {
          const html = document.documentElement;
          new MutationObserver((_records, observer) => {
            if (html.dataset.screen !== 'over') return;
            observer.disconnect();
            for (let press = 0; press < 5; press++)
              document.querySelector<HTMLElement>('[data-primary]')?.click();
            resolve(html.dataset.screen);
          }).observe(html, { attributes: true });
        }),
    );
    await page.keyboard.down('NumpadEnter');
    await subject.finish(game, 'keyboard');
    expect(await mashed).toBe('over');
    await game.expectResult();
    await page.keyboard.down('NumpadEnter');
    expect(await game.screen()).toBe('over');
    await page.keyboard.up('NumpadEnter');
    await game.press('Enter');
    await game.expectScreen('playing');
  });

  test.describe('on a screen of density 3', () => {
    test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

    test('nothing is drawn at less than twice its size', async ({ game, page }) => {
      await game.openSaved(subject.midRun());
      await game.press('Enter');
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
