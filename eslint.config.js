import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.spec.ts'];

// JavaScript engines round these differently, so a run that used them would not replay everywhere.
const APPROXIMATE_MATHS =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';

const boundaries = {
  plugins: { '@nx': nx },
  rules: {
    '@nx/enforce-module-boundaries': [
      'error',
      {
        depConstraints: [
          { sourceTag: 'app', onlyDependOnLibsWithTags: ['lib', 'shell'] },
          { sourceTag: 'shell', onlyDependOnLibsWithTags: ['lib'] },
          { sourceTag: 'lib', onlyDependOnLibsWithTags: [] },
          { sourceTag: 'tool', onlyDependOnLibsWithTags: ['lib', 'tool'] },
          { sourceTag: 'e2e', onlyDependOnLibsWithTags: ['app', 'lib', 'tool'] },
        ],
      },
    ],
  },
};

const threeStaysInItsView = {
  ignores: ['apps/snow-rider/src/view/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: '^three(/|$)', message: "three.js belongs in Snow Rider's view." }] },
    ],
  },
};

const rulesAreDeterministic = {
  files: ['apps/*/src/{rules,content}/**/*.ts'],
  ignores: TESTS,
  rules: {
    // No browser or Node globals are declared, so this refuses the DOM, timers and `performance`.
    'no-undef': 'error',
    'no-restricted-globals': ['error', 'Date', 'Intl', 'globalThis'],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Draw from the Random held in the state.' },
      ...APPROXIMATE_MATHS.split(' ').map((property) => ({
        object: 'Math',
        property,
        message: 'Engines disagree on its result. Write the curve as a table.',
      })),
    ],
    'no-restricted-syntax': [
      'error',
      { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines disagree on powers. Multiply instead.' },
      { selector: 'ImportExpression', message: 'Rules load nothing at run time.' },
    ],
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: '^(?!(@arcade/sim|valibot|(\\.|\\.\\./rules|\\.\\./content)/\\w[\\w/-]*)$)',
            message: 'Rules and content import only each other, @arcade/sim and valibot.',
          },
        ],
      },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', '.nx'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      // French typography needs no-break spaces.
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // `return act()` keeps an early exit or a switch case on one line.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Tests are not type-checked, so an assertion there hides nothing.
    files: TESTS,
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  boundaries,
  {
    // An app's tests use the shared rules suite, and browser tests use the app's rules and bot.
    files: ['apps/**/*.test.ts', 'e2e/**/*.ts'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  threeStaysInItsView,
  rulesAreDeterministic,
);
