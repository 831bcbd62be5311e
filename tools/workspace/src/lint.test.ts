import { fileURLToPath } from 'node:url';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const cwd = fileURLToPath(new URL('../../..', import.meta.url));
const eslint = new ESLint({ cwd, overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const RULES = 'apps/tetris/src/rules/sample.ts';
const BOUNDARY = '@nx/enforce-module-boundaries';

test.each([
  ['Math.random()', 'no-restricted-properties'],
  ['Math.sin(1)', 'no-restricted-properties'],
  ['2 ** 0.5', 'no-restricted-syntax'],
  ['Date.now()', 'no-restricted-globals'],
  ['performance.now()', 'no-undef'],
  ['document.title', 'no-undef'],
])('rules may not use %s, though a view may', async (expression, rule) => {
  const code = `export const sample = ${expression};`;
  expect(await brokenRules(RULES, code)).toEqual([rule]);
  expect(await brokenRules('apps/tetris/src/view/sample.ts', code)).toEqual([]);
});

test.each([
  [RULES, '../view/blocks', 'no-restricted-imports'],
  [RULES, '@arcade/synth', 'no-restricted-imports'],
  ['apps/tetris/src/view/sample.ts', 'three', 'no-restricted-imports'],
  ['libs/loop/src/sample.ts', '@arcade/sim', BOUNDARY],
  ['libs/shell/src/sample.ts', '../../../apps/tetris/src/bot', BOUNDARY],
])('%s may not import %s', async (file, source, rule) => {
  expect(await brokenRules(file, `export * from '${source}';`)).toContain(rule);
});

test('rules may import each other and sim', async () => {
  expect(await brokenRules(RULES, "export * from './well'; export * from '@arcade/sim';")).toEqual([]);
});
