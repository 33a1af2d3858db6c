import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noFolderCircles } from './tools/lib/no-folder-circles.mjs';

const tests = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**', 'apps/*-e2e/**', 'libs/test-kit/**'];

// Their last digits differ between JavaScript engines, so nothing stored may depend on them.
const inexactMath = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'hypot', 'pow', 'exp', 'log'];

const domain = [
  'kernel',
  'battlefield',
  'engine',
  'ruleset',
  'review',
  'lessons',
  'competition',
  'game-graphql',
].map((name) => `layer:${name}`);
/** Lowest first. */
const server = ['platform', 'identity', 'battles', 'competitions', 'notifications'].map(
  (name) => `layer:server-${name}`,
);

const allowedImports = {
  'layer:kernel': [],
  'layer:battlefield': ['layer:kernel'],
  'layer:engine': ['layer:kernel'],
  'layer:ruleset': ['layer:kernel', 'layer:battlefield', 'layer:engine'],
  'layer:review': ['layer:kernel', 'layer:battlefield', 'layer:engine'],
  // Only its tests import the games.
  'layer:lessons': ['layer:kernel', 'layer:ruleset'],
  'layer:competition': ['layer:kernel'],
  'layer:game-graphql': ['layer:kernel'],
  ...Object.fromEntries(server.map((layer, below) => [layer, [...domain, ...server.slice(0, below)]])),
  'layer:app': [...domain, ...server, 'layer:tests'],
  'layer:tests': [...domain, ...server, 'layer:tests'],
};

export default tseslint.config(
  { ignores: ['**/dist', '**/.next', '.nx', '**/*-env.d.ts', '**/*.generated.ts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The command and the tests start the API, and the browser tests ask tools/ where Chromium is.
          // A test uses the shipped cache policies.
          allow: ['@sandtable/api', 'tools/lib/programs.mjs', 'schemas/apollo-cache.mjs'],
          // Each has a second entry point, which is large and loaded late.
          checkDynamicDependenciesExceptions: ['@sandtable/battle', '@sandtable/competition'],
          depConstraints: Object.entries(allowedImports).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags,
          })),
        },
      ],
    },
  },
  {
    files: ['{apps,libs/server}/*/src/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { sandtable: { rules: { 'no-folder-circles': noFolderCircles } } },
    rules: { 'sandtable/no-folder-circles': 'error' },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['libs/domain/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['node:*', '@nestjs/*', '@sandtable/api', 'react', 'next', 'typeorm', 'pg', 'graphql'] },
      ],
      'no-restricted-globals': [
        'error',
        'Buffer',
        'Date',
        'process',
        'fetch',
        'crypto',
        'performance',
        'setTimeout',
      ],
      'no-restricted-properties': [
        'error',
        ...['random', ...inexactMath].map((property) => ({ object: 'Math', property })),
      ],
    },
  },
  {
    // Ratings and statistics are worked out afresh whenever they are read, so their last digits may differ.
    files: ['libs/domain/{review,competition}/**/*.ts'],
    ignores: tests,
    rules: { 'no-restricted-properties': ['error', { object: 'Math', property: 'random' }] },
  },
  {
    files: ['libs/server/battles/src/rules/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['node:*'], message: 'A job that is stopped can leave it broken. See withinTime.' },
          ],
        },
      ],
    },
  },
  {
    files: ['apps/dashboard/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': ['error', { patterns: ['@sandtable/api', '@sandtable/server-*'] }],
    },
  },
  {
    files: ['libs/domain/**/*.ts', 'apps/dashboard/**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ImportDeclaration[source.value='zod'][importKind='value'] > ImportSpecifier[imported.name='z']",
          message: "Write `import * as z`, or every page downloads all of zod's locales.",
        },
      ],
    },
  },
  {
    files: tests,
    rules: { '@typescript-eslint/no-non-null-assertion': 'off', '@typescript-eslint/no-explicit-any': 'off' },
  },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['examples/**/*.js', 'tools/src/bench/replay/watcher.js'],
    languageOptions: { globals: globals.browser },
  },
  {
    // An example must work wherever it is copied to.
    files: ['examples/**'],
    // This one has a package.json.
    ignores: ['examples/graphql-bot/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^(?!node:)' }] }] },
  },
  { files: ['**/*.{js,cjs}'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
