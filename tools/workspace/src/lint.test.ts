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

const RULES = 'libs/rules/tetris/src/sample.ts';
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
  [RULES, '@arcade/oulvic-rules/maze', 'no-restricted-imports'],
  [RULES, './sweep/main', 'no-restricted-imports'],
  [RULES, '@arcade/synth', 'no-restricted-imports'],
  ['apps/tetris/src/view/sample.ts', 'three', 'no-restricted-imports'],
  ['libs/loop/src/sample.ts', '@arcade/sim', BOUNDARY],
  ['libs/profile/src/sample.ts', '@arcade/tetris-rules/rules', BOUNDARY],
  ['libs/flow/src/sample.ts', '@arcade/shell', BOUNDARY],
  ['libs/shell/src/sample.ts', '@arcade/tetris-rules/rules', BOUNDARY],
  ['tools/bench/src/sample.ts', '../../../apps/tetris/src/game', BOUNDARY],
])('%s may not import %s', async (file, source, rule) => {
  expect(await brokenRules(file, `export * from '${source}';`)).toContain(rule);
});

test.each([RULES, 'libs/profile/src/sample.ts', 'apps/tetris/src/sample.ts'])(
  'a schema in %s must be bounded',
  async (file) => {
    const schema = (expression) =>
      brokenRules(file, `import * as v from 'valibot'; export const sample = ${expression};`);
    for (const unbounded of ['v.string()', 'v.array(v.null())', 'v.record(v.null(), v.null())'])
      expect(await schema(unbounded)).toEqual(['no-restricted-syntax']);
    expect(await schema('v.boolean()')).toEqual([]);
  },
);

test.each(['scores', 'profile', 'flow'])('%s may not touch the page, though the shell may', async (lib) => {
  const code = 'export const sample = [document, localStorage, setTimeout];';
  expect(await brokenRules(`libs/${lib}/src/sample.ts`, code)).toEqual(Array(3).fill('no-undef'));
  expect(await brokenRules('libs/shell/src/sample.ts', code)).toEqual([]);
});

test('rules may import each other and sim', async () => {
  expect(await brokenRules(RULES, "export * from './well'; export * from '@arcade/sim';")).toEqual([]);
});
