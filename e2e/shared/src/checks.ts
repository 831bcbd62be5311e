import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { accessFaults, layoutFaults, typeFaults, type Insets } from './faults';

const NONE: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
const SCREENS: readonly { width: number; height: number; insets: Insets }[] = [
  { width: 320, height: 568, insets: NONE },
  { width: 568, height: 320, insets: NONE },
  // A phone with a notch and a home bar, upright and sideways.
  { width: 390, height: 844, insets: { ...NONE, top: 47, bottom: 34 } },
  { width: 844, height: 390, insets: { ...NONE, left: 47, right: 47, bottom: 21 } },
  { width: 800, height: 450, insets: NONE },
  { width: 2560, height: 1440, insets: NONE },
];

/** For a layout that the shell gives every game, where only the words and the type differ. */
export const SMALLEST_SCREENS: typeof SCREENS = SCREENS.slice(0, 2);

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect([
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary ?? ''}`),
    ),
    ...(await page.evaluate(accessFaults)),
  ]).toEqual([]);
}

/** At each size: nothing sticks out or lies under a notch, and controls are large enough and clear of each other. */
export async function expectToFit(page: Page, screens = SCREENS): Promise<void> {
  const before = page.viewportSize();
  const cdp = await page.context().newCDPSession(page);
  expect(await page.evaluate(typeFaults)).toEqual([]);
  for (const { width, height, insets } of screens) {
    await page.setViewportSize({ width, height });
    await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expect
      .poll(() => page.evaluate(layoutFaults, insets), { message: `at ${width}×${height}`, timeout: 5000 })
      .toEqual([]);
  }
  if (before) await page.setViewportSize(before);
}
