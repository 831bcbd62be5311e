import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '@arcade/browser';
import { expect, test, unpack } from '@arcade/e2e-shared';

async function expectEachLinkToOpenItsGame(page, address) {
  for (const name of ['Snow Rider 3D', 'Tetris', 'Oulvic', 'Escape Lab', 'Boss Battle']) {
    await page.goto(address);
    await page.getByRole('heading', { name }).click();
    await expect(page).toHaveTitle(name);
    await expect(page.locator('html')).toHaveAttribute('data-screen', 'title');
  }
}

test('the build links to the five games beside it', ({ game, page }) =>
  expectEachLinkToOpenItsGame(page, game.address));

test("the site's zip works from disk and from a sub-path", async ({ game }) => {
  const root = unpack('arcade', 'games');
  await expectEachLinkToOpenItsGame(game.page, pathToFileURL(join(root, 'games/index.html')).href);
  const site = await serve(root);
  await expectEachLinkToOpenItsGame(game.page, `${site.url}games/`);
  site.close();
});

test('a chosen language holds across reloads and pages, even with another in the address', async ({
  game,
  page,
}) => {
  const site = await serve(unpack('arcade', '.'));
  await page.goto(`${site.url}?lang=en`);
  await page.getByRole('button', { name: 'Français' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Empilez' }).click();
  await expect(game.primary).toHaveText(/Jouer|Appuyez/);
  await game.choose('language');
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('heading', { name: 'Today’s five' })).toBeVisible();
  site.close();
});

test('a game with no home page beside it shows no link to one', async ({ page }) => {
  const root = unpack('arcade', '.');
  await page.goto(pathToFileURL(join(root, 'tetris/index.html')).href);
  await expect(page.getByRole('link', { name: 'All games' })).toBeVisible();

  cpSync(join(root, 'tetris/index.html'), join(root, 'mail/attachments/index.html'));
  const failed = page.waitForEvent('requestfailed');
  await page.goto(pathToFileURL(join(root, 'mail/attachments/index.html')).href);
  await failed;
  await expect(page.locator('[name=mute]')).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('after one visit, the home page opens offline, and so does a game that was never opened', async ({
  page,
}) => {
  const site = await serve(unpack('arcade', '.'));
  await page.goto(site.url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  const ready = () =>
    page.evaluate(
      async () => (await navigator.serviceWorker.getRegistrations()).filter(({ active }) => active).length,
    );
  await expect.poll(ready).toBe(6);
  site.close();
  await page.goto(`${site.url}?lang=fr`);
  await expect(page.getByRole('heading', { name: 'Les cinq du jour' })).toBeVisible();
  await page.getByRole('heading', { name: 'Oulvic' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-screen', 'title');
});

test('deploying a game leaves the others untouched', () => {
  const SITE_DIR = test.info().outputPath('site');
  const deploy = (app) =>
    execFileSync(process.execPath, ['--import=tsx', 'tools/ship/src/cli.ts', 'deploy', app], {
      env: { ...process.env, SITE_DIR },
    });
  deploy('oulvic');
  writeFileSync(join(SITE_DIR, 'oulvic/index.html'), 'an older release');
  deploy('tetris');
  expect(readdirSync(SITE_DIR)).toEqual(['oulvic', 'tetris']);
  expect(readFileSync(join(SITE_DIR, 'oulvic/index.html'), 'utf8')).toBe('an older release');
  expect(readFileSync(join(SITE_DIR, 'tetris/index.html'), 'utf8')).toContain('<title>Tetris');
});
