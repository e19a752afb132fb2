import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import * as espree from 'espree';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', 'test/**'];
const PURE = 'rules,random,record,solver,bots,review,match,simulate,text,art,protocol';
const IMPURE = 'window document navigator localStorage fetch process Buffer Date performance';

export default defineConfig(
  { ignores: ['dist', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  // The type checker already knows which globals exist.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  // It has to run in browsers that know nothing newer.
  {
    files: ['src/web/check.js'],
    languageOptions: { parser: espree, ecmaVersion: 5, sourceType: 'script' },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: [`src/{${PURE}}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'setTimeout', 'setInterval', ...IMPURE.split(' ')],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
