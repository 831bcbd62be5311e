import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [800, 450],
  [2560, 1440],
] as const;

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary ?? ''}`),
    ),
  ).toEqual([]);
}

/** At each size: nothing sticks out sideways, and controls and figures are large enough and clear of each other. */
export async function expectToFit(page: Page): Promise<void> {
  const before = page.viewportSize();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => page.evaluate(layoutFaults), { message: `at ${width}×${height}`, timeout: 5000 })
      .toEqual([]);
  }
  if (before) await page.setViewportSize(before);
}

function layoutFaults(): string[] {
  const shown = [...document.querySelectorAll('button, input, textarea, dialog, [data-stat]')].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]'),
  );
  const faults: string[] = [];
  for (const element of shown) {
    const name = element.outerHTML.replace(/<!--.*?-->|\s+/g, ' ').slice(0, 110);
    const box = (element.closest('label') ?? element).getBoundingClientRect();
    if (box.left < -0.5 || box.right > innerWidth + 0.5) faults.push(`off the side: ${name}`);
    if (element.scrollWidth > element.clientWidth + 1 && !element.matches('input, textarea'))
      faults.push(`overflows: ${name}`);
    if (element.matches('button, input') && Math.min(box.width, box.height) < 43.5)
      faults.push(`too small: ${name}`);
    for (const other of shown.slice(shown.indexOf(element) + 1)) {
      // A sticky row is meant to float over what scrolls beneath it.
      if (element.contains(other) || other.closest('.sticky')) continue;
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(box.right, right) - Math.max(box.left, left),
        Math.min(box.bottom, bottom) - Math.max(box.top, top),
      );
      if (overlap > 1) faults.push(`overlap: ${name} and ${other.outerHTML.slice(0, 80)}`);
    }
  }
  return faults;
}
