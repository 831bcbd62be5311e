import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeFiles, zipOf } from '@arcade/ship';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { test } from '../fixture';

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
}
