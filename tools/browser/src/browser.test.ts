import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findChromium, serve } from './index';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'browser-'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test('the setting comes before PATH', () => {
  for (const name of ['chromium', 'mine']) writeFileSync(join(folder, name), '', { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CHROME_PATH', '');
  expect(findChromium()).toBe(join(folder, 'chromium'));
  vi.stubEnv('CHROME_PATH', join(folder, 'mine'));
  expect(findChromium()).toBe(join(folder, 'mine'));
});

test('a setting that points nowhere is named, not passed over', () => {
  vi.stubEnv('CHROME_PATH', join(folder, 'missing'));
  expect(findChromium).toThrow(/CHROME_PATH.*missing/);
});

test('pages are served with gzip', async () => {
  writeFileSync(join(folder, 'index.html'), 'game '.repeat(1000));
  const site = await serve(folder);
  const response = await fetch(site.url, { headers: { 'accept-encoding': 'br, gzip' } });
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toHaveLength(5000);
  site.close();
});
