import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('../is-installed.js', import.meta.url));
const INSTALLED = { 'node_modules/a': { version: '1.0.0', integrity: 'sha512-a' } };

test.each([
  ['the same packages', INSTALLED, INSTALLED, 0],
  ['a package for another platform', { ...INSTALLED, 'node_modules/b': { optional: true } }, INSTALLED, 0],
  ['another version', { 'node_modules/a': { version: '1.0.1', integrity: 'sha512-a' } }, INSTALLED, 1],
  ['other contents', { 'node_modules/a': { version: '1.0.0', integrity: 'sha512-b' } }, INSTALLED, 1],
  ['one more package', { ...INSTALLED, 'node_modules/b': { version: '1.0.0' } }, INSTALLED, 1],
  ['one package fewer', {}, INSTALLED, 1],
  ['nothing installed', INSTALLED, undefined, 1],
])('a lockfile with %s', (_name, wanted, installed, status) => {
  const cwd = mkdtempSync(join(tmpdir(), 'is-installed-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'package-lock.json'), JSON.stringify({ packages: { '': {}, ...wanted } }));
  if (installed) {
    mkdirSync(join(cwd, 'node_modules'));
    writeFileSync(join(cwd, 'node_modules/.package-lock.json'), JSON.stringify({ packages: installed }));
  }
  expect(spawnSync(process.execPath, [SCRIPT], { cwd, encoding: 'utf8' })).toMatchObject({
    status,
    stdout: '',
    stderr: '',
  });
});
