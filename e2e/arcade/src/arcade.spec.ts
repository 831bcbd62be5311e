import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '@arcade/browser';
import { expect, expectAccessible, expectToFit, test, unpack } from '@arcade/e2e-shared';

async function expectEachLinkToOpenItsGame(page, address) {
  for (const name of ['Snow Rider 3D', 'Tetris', 'Oulvic', 'Escape Lab', 'Boss Battle']) {
    await page.goto(address);
    await page.getByRole('link', { name }).click();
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

test('it is accessible, fits, and passes a chosen language on', async ({ game, page }) => {
  await page.goto(game.address);
  await page.getByRole('button', { name: 'Français' }).click();
  await expectAccessible(page);
  await expectToFit(page);
  await page.getByRole('link', { name: 'Empilez' }).click();
  await expect(game.primary).toHaveText(/Jouer|Appuyez/);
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
