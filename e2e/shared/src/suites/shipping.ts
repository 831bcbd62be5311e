import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '@arcade/browser';
import { writeFiles, zipOf } from '@arcade/ship';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { test } from '../fixture';
import { expectPlaying } from './steps';

/** Unpacks an app's zip into a sub-path of a fresh folder, and gives that folder. */
export function unpack(app: string, subPath: string): string {
  const files = Object.entries(unzipSync(zipOf(app).bytes)).map(
    ([name, bytes]) => [name, Buffer.from(bytes)] as const,
  );
  writeFiles(test.info().outputPath(subPath), Object.fromEntries(files));
  return test.info().outputDir;
}

export function describeShipping(): void {
  test('its zip plays from disk, and the page has a title, an icon and a preview', async ({ game, page }) => {
    game.address = pathToFileURL(join(unpack(game.id, 'my games'), 'my games/index.html')).href;
    await game.start();
    await expect(
      page.locator('link[rel=icon], meta[name=description], meta[property="og:image"]'),
    ).toHaveCount(3);
    await expect(page.locator('meta[property="og:title"]')).toHaveAttribute('content', await page.title());
  });

  test('from a sub-path it installs, updates without touching the run, and plays offline', async ({
    game,
    page,
  }) => {
    const root = unpack(game.id, 'a/b');
    const site = await serve(root);
    game.address = `${site.url}a/b/`;
    await game.start();
    await game.press('F4');
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    const cdp = await page.context().newCDPSession(page);
    const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    appendFileSync(join(root, 'a/b/index.html'), '<i id="updated"></i>');
    const worker = join(root, 'a/b/sw.js');
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(/revision:"/g, '$&next-'));
    await page.evaluate(async () => {
      await caches.open(`other-game-precache-v2-${location.href}`);
      const takenOver = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('controllerchange', resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await takenOver;
    });
    expect([await game.screen(), await page.locator('#updated').count()]).toEqual(['paused', 0]);

    site.close();
    await game.open('?lang=fr&seed=1');
    await expect(page.locator('#updated')).toBeAttached();
    await game.press('Enter');
    await expectPlaying(game);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  });
}
