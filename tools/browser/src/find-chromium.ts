import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import which from 'which';
import { installFromDebian, run } from './debian';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const NOT_FOUND = `The browser tests need Chrome or Chromium, and none was found or could be installed. Do one of these:
  - install Google Chrome, or your system's "chromium" package (Debian: sudo apt-get install chromium);
  - run "npx playwright install --with-deps chromium";
  - set CHROME_PATH to the browser's executable.`;

/** Keeps the browser from calling home, which matters on a closed network and in a benchmark. */
export const QUIET_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // The first two start a renderer for the address bar of each new window, a quarter of a short test's time.
  // The rest are Playwright's own choices, which a second use of this flag would cancel.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DestroyProfileOnBrowserClose,DialMediaRouteProvider,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate',
];

/** The path of a Chrome or Chromium, installed first if need be. */
export function findChromium(): string {
  const path = fromSetting() ?? fromPath() ?? fromPlaywright() ?? fromDebian();
  if (!path) throw new Error(NOT_FOUND);
  return path;
}

function fromSetting(): string | undefined {
  const path = process.env.CHROME_PATH;
  if (path && !existsSync(path)) throw new Error(`CHROME_PATH is "${path}", but there is no such file.`);
  return path === '' ? undefined : path;
}

function fromPath(): string | undefined {
  return NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

function fromPlaywright(): string | undefined {
  const path = chromium.executablePath();
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  if (!existsSync(path)) run(process.execPath, cli, 'install', '--no-shell', 'chromium');
  // The download lacks system libraries on a bare machine, and then cannot start.
  const starts = existsSync(path) && (process.platform !== 'linux' || run(path, '--version'));
  return starts ? path : undefined;
}

function fromDebian(): string | undefined {
  installFromDebian('chromium');
  return fromPath();
}
