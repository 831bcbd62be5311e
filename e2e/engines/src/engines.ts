import { findChromium, QUIET_FLAGS } from '@arcade/browser';
import { chromium, firefox, type Browser } from '@playwright/test';
import which from 'which';
import type { Engine } from './engine';
import { openWebKit } from './webkit';

async function throughPlaywright(launching: Promise<Browser>): Promise<Engine> {
  const browser = await launching;
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  return {
    open: (address) => page.goto(address),
    press: (key) => page.keyboard.press(key, { delay: 60 }),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

export const ENGINES: Record<string, () => Promise<Engine>> = {
  Chromium: () => throughPlaywright(chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS })),
  Firefox: () =>
    throughPlaywright(
      firefox.launch({
        channel: 'moz-firefox',
        executablePath: which.sync('firefox-esr'),
        args: [],
        // As players have it. Playwright's default would let a build pass that reads other files from disk.
        firefoxUserPrefs: { 'security.fileuri.strict_origin_policy': true },
      }),
    ),
  WebKit: openWebKit,
};
