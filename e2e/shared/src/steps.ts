import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { linkTo, type Recording, type RuleTypes } from '@arcade/sim';
import { expect, type Locator } from '@playwright/test';
import type { Driver } from './driver';
import { test } from './fixture';
import type { Subject } from './subject';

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
  await game.hesitate();
}

export async function downloadFrom(game: Driver, button: string): Promise<string> {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.choose(button)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Opens a link to a run, which shows its card. */
export async function openLinkTo<G extends RuleTypes>(
  game: Driver,
  recording: Recording<G>,
  query = '?link',
): Promise<void> {
  await game.open(`${query}#${await linkTo(recording)}`);
  await expect(game.page.locator('html')).toHaveAttribute('data-page', 'challenge');
}

/** The message on the page that shares a challenge. */
export async function sharedMessage(game: Driver): Promise<string> {
  const field = game.page.locator('textarea.copy');
  await expect(field).toHaveValue(/#replay/);
  return field.inputValue();
}

/** Two taps on one spot, whatever is there by the second. The page's clock stands still between them, however slow the machine. */
export async function doubleTap(game: Driver, target: Locator): Promise<void> {
  await game.hesitate();
  await target.tap({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const running = await game.page.evaluateHandle(() => {
    const [now, stopped] = [performance.now.bind(performance), performance.now()];
    performance.now = () => stopped;
    return now;
  });
  for (let tap = 0; tap < 2; tap++) await game.page.touchscreen.tap(x + width / 2, y + height / 2);
  await running.evaluate((now) => void (performance.now = now));
}

/** From a fresh title, gives a key to an action in the settings. It gives that action's Add button. */
export async function bind(game: Driver, action: string, key: string): Promise<Locator> {
  await game.open();
  await game.choose('settings', 'bindings');
  await game.hesitate();
  const add = game.page
    .getByRole('group', { name: action, exact: true })
    .getByRole('button', { name: 'Add' });
  await add.click();
  await game.press(key);
  return add;
}

/** Opens a file, as mail and Windows would have left it. */
export async function openMangled(game: Driver, text: string): Promise<void> {
  await game.choose('data');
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
