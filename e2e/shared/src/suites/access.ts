import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, expectToFit } from '../checks';
import type { Driver } from '../driver';
import { test } from '../fixture';
import type { Subject } from '../subject';
import { boardKey } from './steps';

const FULL_BOARD = Array.from({ length: 10 }, (_, index) => ({
  username: 'W'.repeat(20),
  score: index === 0 ? 9_999_999 : 1,
  date: `2026-09-1${index}T10:00:00.000Z`,
}));

async function checkEveryScreen<G extends RuleTypes>(
  game: Driver,
  subject: Subject<G>,
  check: (page: Page) => Promise<void>,
): Promise<void> {
  const visit = (name: string): Promise<void> => test.step(name, () => check(game.page));
  await game.openWith({ [boardKey(game, subject)]: FULL_BOARD });
  await visit('title');
  for (const page of ['scores', 'daily', 'data', 'settings', ...(subject.binding ? ['bindings'] : [])]) {
    await game.button(page).tap();
    await visit(page);
    if (page !== 'settings') await game.button('back').tap();
  }
  await game.open();
  await game.primary.tap();
  if ((await game.screen()) === 'setup') await visit('setup');

  await game.openSaved(subject.midRun());
  await visit('title with a save');
  await game.primary.tap();
  await visit('paused');
  // With no frames the run stands still, so it cannot end in the middle of a check.
  await game.page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(() => callback(0));
  });
  await game.primary.tap();
  await visit('playing');

  await game.open('?leave');
  await game.resume(subject.almostOver());
  await subject.finish(game, 'keyboard');
  await game.expectResult();
  await visit('over');
  await game.button('watch').tap();
  await game.expectScreen('replay');
  await game.primary.tap();
  await visit('replay');
}

export function describeAccess<G extends RuleTypes>(subject: Subject<G>): void {
  test.describe('with reduced motion', () => {
    test.use({ contextOptions: { reducedMotion: 'reduce' } });

    for (const colorScheme of ['dark', 'light'] as const) {
      test(`no screen has an axe violation on a ${colorScheme} system`, async ({ game, page }) => {
        await page.emulateMedia({ colorScheme });
        await checkEveryScreen(game, subject, expectAccessible);
      });
    }

    test.describe('in French, whose words are longer', () => {
      test.use({ locale: 'fr-CA' });

      test('every screen fits every size', async ({ game, page }) => {
        test.slow();
        await checkEveryScreen(game, subject, expectToFit);
        await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
      });
    });
  });

  test('the build forbids other hosts, carries its licences and allows zoom', ({ game }) => {
    const html = readFileSync(fileURLToPath(game.address), 'utf8');
    expect(html).toMatch(/Content-Security-Policy" content="default-src 'none'/);
    for (const library of ['lit-html', 'pure-rand', 'valibot']) expect(html).toContain(`## ${library}`);
    expect(html).toContain('viewport-fit=cover');
    expect(html).not.toMatch(/user-scalable|maximum-scale/);
  });
}
