import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';

export interface StoredEntry {
  username: string;
  score: number;
  date: string;
  slowed?: boolean;
}

export function boardKey<G extends RuleTypes>(game: Driver, subject: Subject<G>): string {
  return subject.boardKey ?? game.key('scores:classic');
}

export async function storedBoard<G extends RuleTypes>(
  game: Driver,
  subject: Subject<G>,
): Promise<StoredEntry[]> {
  return (await game.stored<StoredEntry[] | null>(boardKey(game, subject))) ?? [];
}

export async function reachResult<G extends RuleTypes>(
  game: Driver,
  subject: Subject<G>,
  stored?: Record<string, unknown>,
): Promise<void> {
  await game.resume(subject.almostOver(), stored);
  await subject.finish(game, 'keyboard');
  await game.expectResult();
}

/** Passes the setup screen of a game that has one. */
export async function expectPlaying(game: Driver): Promise<void> {
  if ((await game.screen()) === 'setup') await game.press('Enter');
  await game.expectScreen('playing');
}

export async function downloadFrom(game: Driver, button: string): Promise<string> {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button(button).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Opens a file, as mail and Windows would have left it. */
export async function openMangled(game: Driver, text: string): Promise<void> {
  await game.button('data').click();
  const buffer = Buffer.from(`\ufeff  ${text.replace(/.{60}/g, '$& \r\n')}`);
  await game.page
    .locator('#file')
    .setInputFiles({ name: 'from a friend.txt', mimeType: 'text/plain', buffer });
}

/** Points the driver at a copy of index.html, with no file beside it. */
export function copyAlone(game: Driver): void {
  mkdirSync(test.info().outputDir, { recursive: true });
  copyFileSync(fileURLToPath(game.address), test.info().outputPath('index.html'));
  game.address = pathToFileURL(test.info().outputPath('index.html')).href;
}

/** No more frames come, so a run stands still and cannot end in the middle of a check. */
export async function freeze(game: Driver): Promise<void> {
  await game.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
}
