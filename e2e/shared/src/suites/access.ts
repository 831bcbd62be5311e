import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { RuleTypes } from '@arcade/sim';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, expectToFit, SMALLEST_SCREENS } from '../checks';
import type { Driver } from '../driver';
import { test } from '../fixture';
import { halfWayThrough, modesOf, pinnedRun } from '../pinned-runs';
import type { Subject } from '../subject';
import { boardKey, freeze, openLinkTo, reachResult } from '../steps';

const FULL_BOARD = Array.from({ length: 10 }, (_, index) => ({
  username: 'W'.repeat(20),
  score: index === 0 ? 9_999_999 : 1,
  date: `2026-09-1${index}T10:00:00.000Z`,
}));

async function checkEveryScreen<G extends RuleTypes>(game: Driver, subject: Subject<G>): Promise<void> {
  const visit = (name: string): Promise<void> => test.step(name, () => expectAccessibleAndToFit(game.page));
  const visitPage = (name: string): Promise<void> =>
    test.step(name, () => expectAccessibleAndToFit(game.page, SMALLEST_SCREENS));

  await game.openWith({ [boardKey(game, subject)]: FULL_BOARD });
  await visitPage('title');
  const own = (await game.button('own').count()) > 0 ? ['own'] : [];
  for (const page of [
    ...own,
    'scores',
    'daily',
    'data',
    'settings',
    ...(subject.binding ? ['bindings'] : []),
  ]) {
    await game.choose(page);
    // These have no colour or kind of control that the other pages lack.
    if (['daily', 'data'].includes(page)) await expectToFit(game.page, SMALLEST_SCREENS);
    else await visitPage(page);
    if (page !== 'settings') await game.choose('back');
  }

  await game.open();
  await game.primary.tap();
  if ((await game.screen()) === 'setup') await visit('setup');

  await game.openSaved(subject.midRun());
  await visit('title with a save');
  await game.choose('saves');
  await visitPage('saves');
  await game.press('Enter');
  await game.primary.press('Enter');
  await game.press('F4');
  await visit('paused');
  await freeze(game);
  await game.primary.tap();
  await visit('playing');

  await reachResult(game, subject);
  await visit('over');
  await game.choose('share');
  await visitPage('share');
  await game.choose('back', 'watch');
  await game.expectScreen('replay');
  await game.press('Enter');
  await visit('replay');

  await openLinkTo(game, { ...subject.ordinaryRun().recording, sender: 'W'.repeat(20) });
  await visitPage('challenge');
}

async function expectAccessibleAndToFit(page: Page, screens?: typeof SMALLEST_SCREENS): Promise<void> {
  await expectAccessible(page);
  await expectToFit(page, screens);
}

export function describeAccess<G extends RuleTypes>(subject: Subject<G>): void {
  test.describe('with reduced motion, in French, whose words are longer', () => {
    test.use({ contextOptions: { reducedMotion: 'reduce' }, locale: 'fr-CA' });

    test('every screen is accessible, and fits every size', async ({ game, page }) => {
      test.slow();
      await checkEveryScreen(game, subject);
      await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    });

    for (const mode of modesOf(subject.rules.id).filter((mode) => mode !== 'classic')) {
      test(`so do the title and the play of ${mode}`, async ({ game, page }) => {
        await game.openSaved(halfWayThrough(subject.rules, await pinnedRun(subject.rules, mode)));
        await expectToFit(page, SMALLEST_SCREENS);
        await game.press('Enter', 'F4');
        await freeze(game);
        await game.primary.tap();
        await expectAccessibleAndToFit(page);
      });
    }
  });

  test('so are the title and play in English, in full motion, on a light system', async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: 'light' });
    await game.openSaved(subject.midRun());
    await expectAccessible(page);
    await game.press('Enter', 'F4');
    await freeze(game);
    await game.primary.tap();
    await expectAccessible(page);
  });

  test('the build forbids other hosts, carries its licences and allows zoom', ({ game }) => {
    const html = readFileSync(fileURLToPath(game.address), 'utf8');
    expect(html).toMatch(/Content-Security-Policy" content="default-src 'none'/);
    for (const library of ['lit-html', 'pure-rand', 'valibot']) expect(html).toContain(`## ${library}`);
    expect(html).toContain('viewport-fit=cover');
    expect(html).not.toMatch(/user-scalable|maximum-scale/);
  });
}
