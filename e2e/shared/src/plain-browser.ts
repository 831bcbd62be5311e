import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findChromium, QUIET_FLAGS } from '@arcade/browser';
import { chromium, test, type BrowserContext } from '@playwright/test';

/** A browser that Playwright did not launch: only there does a change of tab really hide a page. */
export async function inPlainBrowser(use: (context: BrowserContext) => Promise<void>): Promise<void> {
  const chrome = spawn(findChromium(), [
    ...QUIET_FLAGS,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    '--headless',
    '--no-first-run',
    '--remote-debugging-port=0',
    `--user-data-dir=${test.info().outputPath('profile')}`,
    'about:blank',
  ]);
  const exit = once(chrome, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await endpointIn(chrome.stderr), { noDefaults: true });
    chrome.stderr.resume();
    await use(browser.contexts()[0] as BrowserContext);
  } finally {
    chrome.kill();
    await exit;
  }
}

async function endpointIn(log: NodeJS.ReadableStream): Promise<string> {
  const lines: string[] = [];
  for await (const line of createInterface(log)) {
    const [endpoint] = /ws:\/\/\S+/.exec(line) ?? [];
    if (endpoint) return endpoint;
    lines.push(line);
  }
  throw new Error(`The browser did not start:\n${lines.join('\n')}`);
}
