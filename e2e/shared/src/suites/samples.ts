import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';
import { downloadFrom, expectPlaying, openMangled, reachResult } from './steps';

/** Raise it with each release that stores anything differently. Samples already recorded are never changed. */
const LATEST_SAMPLE = 'v1.json';

/** All that one player had stored and shared. */
interface Sample {
  storage: Record<string, string>;
  replayFile: string;
  backupFile: string;
}

async function recordSample<G extends RuleTypes>(game: Driver, subject: Subject<G>): Promise<Sample> {
  const daily = [{ username: 'Zoé', score: 1, date: '2027-01-01T09:00:00.000Z', day: '2027-01-01' }];
  await reachResult(game, subject, {
    [game.key('settings')]: { name: 'Zoé', music: 30 },
    [game.key('daily')]: daily,
  });
  const replayFile = await downloadFrom(game, 'share');
  await game.button('menu').click();
  for (const mode of await game.page.locator('.modes button').all()) {
    await mode.click();
    await game.primary.click();
    await expectPlaying(game);
    await game.press('F4');
    await game.button('menu').click();
  }
  await game.button('data').click();
  return { replayFile, backupFile: await downloadFrom(game, 'export'), storage: await game.storage() };
}

async function expectWhole(game: Driver): Promise<void> {
  const { page } = game;
  await game.button('settings').click();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('30');
  await game.press('Escape');
  await page.locator('.modes button').first().click();
  await game.button('scores').click();
  await page.getByRole('button', { name: 'Watch Zoé' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Replay|Unverified/);
  await game.press('Escape');
  await game.primary.click();
  await game.expectScreen('paused');
}

export function describeSamples<G extends RuleTypes>(subject: Subject<G>): void {
  test('what earlier releases stored and shared still opens', async ({ game, page }) => {
    test.slow();
    const folder = fileURLToPath(new URL(`../../../${game.id}/samples/`, import.meta.url));
    if (!existsSync(folder + LATEST_SAMPLE) && !process.env.CI) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(
        folder + LATEST_SAMPLE,
        `${JSON.stringify(await recordSample(game, subject), null, 2)}\n`,
      );
    }
    for (const file of readdirSync(folder)) {
      const { storage, replayFile, backupFile } = JSON.parse(readFileSync(folder + file, 'utf8')) as Sample;
      await game.openEmpty();
      await game.openWith(storage);
      for (const [, mode = ''] of Object.keys(storage).flatMap((key) => [...key.matchAll(/:save:(.*)/g)])) {
        await game.open(`?mode=${mode}`);
        await expect(game.primary).toHaveText('Resume');
        await expect(game.notice).toBeEmpty();
      }
      await expectWhole(game);

      await game.openEmpty();
      await openMangled(game, backupFile);
      await expect(game.notice).toContainText('merged');
      await game.press('Escape');
      await expectWhole(game);

      await game.openEmpty();
      await openMangled(game, replayFile);
      await expect(page.getByRole('dialog')).toContainText(/Replay|Unverified/);
    }
  });
}
