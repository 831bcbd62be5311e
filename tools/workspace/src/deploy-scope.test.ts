import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const SCRIPT = fileURLToPath(new URL('../../../.github/deploy-scope', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'deploy-scope-'));
afterAll(() => rmSync(cwd, { recursive: true }));

// Only the path is passed on, since a git hook's variables would point these commands at the real repository.
const run = (file, ...words) =>
  execFileSync(file, words, { cwd, env: { PATH: process.env.PATH }, encoding: 'utf8', stdio: 'pipe' }).trim();
const git = (...words) => run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', ...words);

git('init');
const [first, second] = ['first', 'second'].map((message) => {
  git('commit', '--allow-empty', '-m', message);
  return git('rev-parse', 'HEAD');
});

function scopeOf(deployed, head) {
  git('checkout', head);
  writeFileSync(join(cwd, 'deployed'), `${deployed}\n`);
  return run('bash', SCRIPT, 'deployed');
}

test('after a new commit, what it affects is deployed', () => {
  expect(scopeOf(first, second)).toBe(`affected --base=${first} --head=HEAD`);
});

test('after a rollback, everything is deployed', () => {
  expect(scopeOf(second, first)).toBe('run-many');
});

test('with an unknown commit on the site, or none, everything is deployed', () => {
  expect([scopeOf('0'.repeat(40), second), run('bash', SCRIPT, 'missing')]).toEqual(['run-many', 'run-many']);
});
