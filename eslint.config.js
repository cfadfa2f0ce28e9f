import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**'];

/** Rules, coaches and the engine: everything that must replay the same for ever. */
const PURE = {
  files: ['src/engine/**/*.ts', 'src/games/*/**/*.ts'],
  ignores: [...TESTS, '**/view/**', 'src/games/*/{index,game,records}.ts', '**/*.worker.ts'],
};

const IMPURE_GLOBALS = `window document navigator location localStorage indexedDB fetch self
  globalThis Date performance setTimeout setInterval requestAnimationFrame crypto process`;

export default defineConfig(
  globalIgnores(['dist', '.cache', 'shots', 'test-results', '**/assembly']),
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-alert': 'error',
      'max-lines': ['error', 300],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: TESTS, extends: [typescript.configs.recommended] },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
  },
  {
    files: ['src/games/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/data/preferences.ts'],
              importNames: ['gentle'],
              message: 'A game is told whether its player is gentle: see `session.gentle`.',
            },
          ],
        },
      ],
    },
  },
  {
    ...PURE,
    rules: {
      'no-restricted-globals': ['error', ...IMPURE_GLOBALS.split(/\s+/)],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            '**/ui/**',
            '**/platform/**',
            '**/data/**',
            '**/view/**',
            'preact*',
            '@preact/*',
            'node:*',
          ],
        },
      ],
    },
  },
  {
    files: ['src/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'JSXText[value=/^(?!\\s*Parlour\\s*$)[^]*[A-Za-z]{2}/]',
            'JSXAttribute[name.name=/^(alt|title|label|aria-label|placeholder)$/] > Literal[value=/[A-Za-z]{2}/]',
          ].join(),
          message: 'Visible text comes from a message catalogue.',
        },
      ],
    },
  },
);
