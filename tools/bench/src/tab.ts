import { findChromium, QUIET_FLAGS, serve } from '@arcade/browser';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import type { Scenario } from './scenario';

const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

export interface Tab {
  page: Page;
  cdp: CDPSession;
  /** The scenario's page, which is not yet open. */
  url: string;
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET_FLAGS, ONLY_LOOPBACK] });
}

/** Each figure comes from a fresh tab, so that no instrument weighs on another's figure. */
export async function inTab<T>(
  browser: Browser,
  scenario: Scenario,
  take: (tab: Tab) => Promise<T>,
): Promise<T> {
  const [width, height] = scenario.viewport;
  const site = await serve(scenario.folder);
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scenario.density,
    hasTouch: scenario.input === 'touch',
    serviceWorkers: 'block',
  });
  try {
    return await take({ page, cdp: await page.context().newCDPSession(page), url: site.url + scenario.page });
  } finally {
    await page.close();
    site.close();
  }
}
