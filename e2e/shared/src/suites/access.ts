import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { packRecording, wrapParcel, type RuleTypes } from '@arcade/sim';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, expectToFit } from '../checks';
import type { Driver } from '../driver';
import { test } from '../fixture';
import { halfWayThrough, modesOf, pinnedRun } from '../pinned-runs';
import type { Subject } from '../subject';
import { boardKey, freeze } from './steps';

const FULL_BOARD = Array.from({ length: 10 }, (_, index) => ({
  username: 'W'.repeat(20),
  score: index === 0 ? 9_999_999 : 1,
  date: `2026-09-1${index}T10:00:00.000Z`,
}));

/** From a title that offers a run, through its pause, to play. */
async function visitSavedRun(game: Driver, visit: (name: string) => Promise<void>): Promise<void> {
  await visit('title with a save');
  await game.primary.tap();
  await visit('paused');
  await freeze(game);
  await game.primary.tap();
  await visit('playing');
}

async function checkEveryScreen<G extends RuleTypes>(
  game: Driver,
  subject: Subject<G>,
  check: (page: Page) => Promise<void>,
): Promise<void> {
  const visit = (name: string): Promise<void> => test.step(name, () => check(game.page));

  await game.openWith({ [boardKey(game, subject)]: FULL_BOARD });
  await visit('title');
  const own = (await game.button('own').count()) > 0 ? ['own'] : [];
  for (const page of [
    ...own,
    'scores',
    'daily',
    'data',
    'settings',
    ...(subject.binding ? ['bindings'] : []),
  ]) {
    await game.button(page).tap();
    await visit(page);
    if (page !== 'settings') await game.button('back').tap();
  }

  await game.open();
  await game.primary.tap();
  if ((await game.screen()) === 'setup') await visit('setup');

  await game.openSaved(subject.midRun());
  await visitSavedRun(game, visit);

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

async function expectAccessibleAndToFit(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectToFit(page);
}

export function describeAccess<G extends RuleTypes>(subject: Subject<G>): void {
  test.describe('with reduced motion, in French, whose words are longer', () => {
    test.use({ contextOptions: { reducedMotion: 'reduce' }, locale: 'fr-CA' });

    test('every screen is accessible, and fits every size', async ({ game, page }) => {
      test.slow();
      await checkEveryScreen(game, subject, expectAccessibleAndToFit);
      await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    });

    for (const mode of modesOf(subject.rules.id).filter((mode) => mode !== 'classic')) {
      test(`so do those of ${mode}`, async ({ game, page }) => {
        const visit = (name: string): Promise<void> => test.step(name, () => expectAccessibleAndToFit(page));
        const recording = await pinnedRun(subject.rules, mode);
        await game.openSaved(halfWayThrough(subject.rules, recording));
        await visitSavedRun(game, visit);
        await page.goto(`${page.url()}#${await wrapParcel('replay', packRecording(recording))}`);
        await game.expectScreen('replay');
        await visit('replay');
      });
    }
  });

  test('so is every screen in English, in full motion, on a light system', async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: 'light' });
    await checkEveryScreen(game, subject, expectAccessible);
  });

  test('the build forbids other hosts, carries its licences and allows zoom', ({ game }) => {
    const html = readFileSync(fileURLToPath(game.address), 'utf8');
    expect(html).toMatch(/Content-Security-Policy" content="default-src 'none'/);
    for (const library of ['lit-html', 'pure-rand', 'valibot']) expect(html).toContain(`## ${library}`);
    expect(html).toContain('viewport-fit=cover');
    expect(html).not.toMatch(/user-scalable|maximum-scale/);
  });
}
