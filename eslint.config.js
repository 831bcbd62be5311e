import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.spec.ts'];

// JavaScript engines round these differently, so a run that used them would not replay everywhere.
const APPROXIMATE_MATHS =
  'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh';

const UNBOUNDED_SCHEMA = {
  selector: 'MemberExpression[object.name=v][property.name=/^(array|record|string)$/]',
  message: 'Schemas read untrusted data. Give it a bound, with listUpTo, tableUpTo, textUpTo or textLike.',
};

const schemasAreBounded = {
  files: ['{apps,libs}/**/*.ts'],
  ignores: [...TESTS, 'libs/sim/src/schemas.ts'],
  rules: { 'no-restricted-syntax': ['error', UNBOUNDED_SCHEMA] },
};

const coreHasNoDom = {
  files: ['libs/{scores,profile,flow}/**/*.ts'],
  ignores: TESTS,
  languageOptions: { globals: { structuredClone: 'readonly' } },
  rules: { 'no-undef': 'error' },
};

const boundaries = {
  plugins: { '@nx': nx },
  rules: {
    '@nx/enforce-module-boundaries': [
      'error',
      {
        depConstraints: [
          { sourceTag: 'lib', onlyDependOnLibsWithTags: [] },
          { sourceTag: 'rules', onlyDependOnLibsWithTags: ['lib'] },
          { sourceTag: 'core', onlyDependOnLibsWithTags: ['lib', 'core'] },
          { sourceTag: 'shell', onlyDependOnLibsWithTags: ['lib', 'core'] },
          { sourceTag: 'app', onlyDependOnLibsWithTags: ['lib', 'rules', 'core', 'shell'] },
          { sourceTag: 'tool', onlyDependOnLibsWithTags: ['lib', 'rules', 'core', 'tool'] },
          { sourceTag: 'e2e', onlyDependOnLibsWithTags: ['app', 'lib', 'rules', 'core', 'tool'] },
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
  files: ['libs/rules/**/*.ts'],
  ignores: [...TESTS, '**/sweep/**'],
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
      UNBOUNDED_SCHEMA,
    ],
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: '^(?!(@arcade/sim|valibot|\\.\\.?/(?!sweep/)\\w[\\w/-]*)$)',
            message: 'Rules import only each other, @arcade/sim and valibot.',
          },
        ],
      },
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', '.nx', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json', tsconfigRootDir: import.meta.dirname } },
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
    // Tests of rules use the shared rules suite, and browser tests use their app's sounds.
    files: ['libs/rules/**/*.test.ts', 'e2e/**/*.ts'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  threeStaysInItsView,
  schemasAreBounded,
  coreHasNoDom,
  rulesAreDeterministic,
);
