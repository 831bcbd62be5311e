import { pick, randomBelow, seededRandom, type Random, type RuleTypes } from '@arcade/sim';
import { expect } from '@playwright/test';
import type { Driver } from '../driver';
import { test } from '../fixture';
import { modesOf } from '../pinned-runs';
import type { Subject } from '../subject';
import { boardKey, storedBoard } from '../steps';

/** `MONKEY_SECONDS=600` plays for ten minutes. */
const SECONDS = Number(process.env.MONKEY_SECONDS ?? 4);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Space Space Enter Enter Enter Tab a c x 1 7 Backspace Escape F4'.split(
    ' ',
  );
const BUTTONS = ['a', 'a', 'b', 'x', 'start', 'up', 'down', 'left', 'right'] as const;
const SIZES = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 390, height: 844 },
  { width: 900, height: 600 },
];

/** Stands in for a change of tab, which Playwright's focus emulation hides from a page. */
function setHidden(hidden: boolean): void {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

async function doSomething(game: Driver, random: Random): Promise<void> {
  const { page, fingers } = game;
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const point = (): { x: number; y: number } => ({
    x: randomBelow(random, width),
    y: randomBelow(random, height),
  });
  const roll = randomBelow(random, 200);
  if (roll < 120) await game.press(pick(random, KEYS));
  else if (roll < 150) await page.touchscreen.tap(randomBelow(random, width), randomBelow(random, height));
  else if (roll < 160)
    await fingers.drag(point(), point(), 100).then(() => (roll % 2 ? fingers.up() : fingers.cancel()));
  else if (roll < 190) await game.pad.press(pick(random, BUTTONS));
  else if (roll < 194) await page.setViewportSize(pick(random, SIZES));
  else if (roll < 198) for (const hidden of [true, false]) await page.evaluate(setHidden, hidden);
  else await game.open(`?mode=${pick(random, modesOf(game.id))}`);
}

export function describeEndurance<G extends RuleTypes>(subject: Subject<G>): void {
  test('random play raises no error, sticks on no screen and loses no score', async ({ game, page }) => {
    test.setTimeout((SECONDS + 120) * 1000);
    const champion = { username: 'Ada', score: 99_999_999, date: '2026-05-01T10:00:00.000Z' };
    page.on('dialog', (dialog) => void dialog.dismiss());
    page.on('filechooser', () => undefined);
    await game.resume(subject.almostOver(), { [boardKey(game, subject)]: [champion] });
    const random = seededRandom(SEED);
    let entries = 1;
    for (const end = Date.now() + SECONDS * 1000; Date.now() < end;) {
      for (let step = 0; step < 20; step++) await doSomething(game, random);
      const board = await storedBoard(game, subject);
      expect([board[0], board.length >= entries]).toEqual([champion, true]);
      entries = board.length;
      // A screen with nothing to press would be a dead end.
      await expect(page.locator('#menu :is(dialog button, [name=pause])').first()).toBeAttached();
    }
    for (let presses = 0; presses < 8 && !/playing|title/.test((await game.screen()) ?? ''); presses++)
      await game.hesitate().then(() => game.press('Escape'));
    expect(await game.screen()).toMatch(/playing|title/);
    expect(Object.keys(await game.storage()).filter((key) => key.includes('unreadable'))).toEqual([]);
  });
}
