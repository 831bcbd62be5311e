import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';
import { downloadFrom, expectPlaying, openMangled, reachResult } from '../steps';

/** Raise it with each release that stores anything differently. Samples already recorded are never changed. */
const LATEST_SAMPLE = 'v3.json';

/** All that one player had stored and shared. */
interface Sample {
  storage: Record<string, string>;
  /** One replay, or one for each mode with its score. */
  replayFile?: string;
  replayFiles?: Record<string, string>;
  scores?: Record<string, number>;
  backupFile: string;
}

async function recordSample<G extends RuleTypes>(game: Driver, subject: Subject<G>): Promise<Sample> {
  const daily = [{ username: 'Zoé', score: 1, date: '2027-01-01T09:00:00.000Z', day: '2027-01-01' }];
  await reachResult(game, subject, {
    [game.key('settings')]: { name: 'Zoé', music: 30 },
    [game.key('daily')]: daily,
  });
  await game.choose('share');
  const replayFile = await downloadFrom(game, 'file');
  await game.choose('back', 'menu');
  for (const mode of await game.page.locator('.modes button').all()) {
    await game.hesitate();
    await mode.click();
    await game.press('Enter');
    await expectPlaying(game);
    await game.press('F4');
    await game.choose('menu');
  }
  await game.choose('data');
  return { replayFile, backupFile: await downloadFrom(game, 'export'), storage: await game.storage() };
}

/** Each mode that had a run to resume has one, and the settings, the scores and a replay are there. */
async function expectWhole(game: Driver, { storage }: Sample): Promise<void> {
  const { page } = game;
  const saved = new Set((await game.saves()).map(({ recording }) => recording.setup.mode));
  const modes = Object.keys(storage).flatMap((key) => /:(?:save|run):(\w+)/.exec(key)?.[1] ?? []);
  expect(saved).toEqual(new Set(modes));
  await game.open('?mode=classic');
  await expect(game.notice).toBeEmpty();
  await game.choose('settings');
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('30');
  await game.choose('back', 'scores');
  await game.hesitate();
  await page.getByRole('button', { name: 'Watch Zoé' }).first().click();
  await game.expectScreen('replay');
  await game.press('Escape', 'Escape');
  await game.primary.click();
  await game.expectScreen('playing');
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
    // The rules' own tests open all of the first release's samples, so one of those is enough here.
    for (const file of readdirSync(folder).filter((name) => name !== 'v1.json')) {
      const sample = JSON.parse(readFileSync(folder + file, 'utf8')) as Sample;
      await game.forget();
      await game.openWith(sample.storage);
      await expectWhole(game, sample);

      await game.openEmpty();
      await openMangled(game, sample.backupFile);
      await expect(page.getByRole('dialog')).toContainText('The backup was merged');
      await expectWhole(game, sample);

      await game.open('');
      await openMangled(game, sample.replayFiles?.classic ?? sample.replayFile ?? '');
      await expect(page.locator('[data-score]')).toHaveAttribute(
        'data-score',
        RegExp(`^${sample.scores?.classic ?? '\\d+'}$`),
      );
    }
  });
}
