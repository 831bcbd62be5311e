import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@arcade/browser';
import { copyAlone, expect, expectPlaying, unpack } from '@arcade/e2e-shared';
import { test } from './runs';

test('it plays in an iframe that forbids gamepads', async ({ game, page }) => {
  copyAlone(game);
  writeFileSync(
    test.info().outputPath('host.html'),
    `<iframe src="index.html" width="800" height="450" allow="gamepad 'none'"></iframe>`,
  );
  await page.goto(game.address.replace('index.html', 'host.html'));
  const frame = page.frameLocator('iframe');
  await frame.locator('.tagline').click();
  await game.press('Enter');
  await expect(frame.locator('html')).toHaveAttribute('data-screen', /setup|playing/);
});

test('from a sub-path, even with no final slash, it installs, updates without touching the run, and plays offline', async ({
  game,
  page,
}) => {
  const root = unpack(game.id, 'a/b');
  const site = await serve(root);
  game.address = `${site.url}a/b`;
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
  game.address += '/';
  await game.open('?lang=fr&seed=1');
  await expect(page.locator('#updated')).toBeAttached();
  await game.press('Enter');
  await expectPlaying(game);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("the manual's snippet hears of a run in a frame of another origin, and can pause and mute it", async ({
  game,
  page,
}) => {
  const root = unpack(game.id, 'tetris');
  const [games, host] = [await serve(root), await serve(root)];
  const manual = readFileSync('docs/deploying.md', 'utf8');
  const [, snippet] = /```html\n(<iframe.*?)```/s.exec(manual);
  writeFileSync(
    join(root, 'host.html'),
    `<link rel="icon" href="data:,">${snippet.replaceAll('https://games.example/', games.url)}`,
  );
  const heard = [];
  page.on('console', (message) => message.type() === 'log' && heard.push(message.text()));
  await page.goto(`${host.url}host.html`);
  const frame = page.frameLocator('iframe');
  await frame.locator('.tagline').click();
  await game.press('Enter');
  await expect(frame.locator('html')).toHaveAttribute('data-screen', 'playing');

  await page.evaluate("tell('mute'), tell('pause')");
  await expect(frame.locator('html')).toHaveAttribute('data-screen', 'paused');
  await expect(frame.locator('[name=mute]')).toHaveAccessibleName('Unmute');
  await game.press('F4');
  while ((await frame.locator('html').getAttribute('data-screen')) === 'playing') await game.press('Space');
  const score = await frame.locator('[data-result]').innerText();
  await expect
    .poll(() => heard)
    .toEqual([
      'tetris: ready',
      'tetris: start',
      'tetris: pause',
      'tetris: start',
      `tetris: ${score} in classic, lost`,
    ]);
  games.close();
  host.close();
});
