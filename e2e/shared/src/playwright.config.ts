import { findChromium, QUIET_FLAGS } from '@arcade/browser';
import { defineConfig } from '@playwright/test';

// Workers read this file again, and inherit the answer through the environment.
process.env.CHROME_PATH = findChromium();

export default defineConfig({
  testDir: '../..',
  testMatch: '*.spec.ts',
  outputDir: '../../../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than two cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 900, height: 800 },
    locale: 'en-GB',
    colorScheme: 'dark',
    hasTouch: true,
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.CHROME_PATH, args: QUIET_FLAGS },
  },
});
