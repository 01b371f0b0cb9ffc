import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const KERNEL = 'src/core/tiles/kernel/**';

/** Imports point inwards: each layer is barred from the ones that it must not know. */
function layer(folder, barred) {
  const patterns = barred.map((name) => ({
    regex: !name.endsWith('/') ? `^${name}` : `^(\\.\\./)+${name}`,
    message: `src/${folder} must not depend on ${name}`,
  }));
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

const SHELLS = ['cli/', 'extension/', 'webview/'];

export default defineConfig(
  { ignores: ['dist/', 'build/', '.vscode-test/', 'test/solutions/locate/*.js'] },
  js.configs.recommended,
  { files: ['**/*.ts', '**/*.tsx'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    ignores: [KERNEL],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      eqeqeq: 'error',
      '@typescript-eslint/no-require-imports': ['error', { allowAsImport: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration[importKind=value][source.value=vscode]',
          message:
            'Use `import vscode = require`: the bundle copies the whole API for each `import *`, which slows activation.',
        },
      ],
    },
  },
  // AssemblyScript has 64-bit integer literals.
  { files: [KERNEL], rules: { 'no-loss-of-precision': 'off' } },
  { files: ['**/*.mjs', '**/*.cjs', '**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['test/**/*.mjs', 'scripts/screenshots.mjs'],
    languageOptions: { globals: { ...globals.mocha, ...globals.browser } },
  },
  layer('core', ['vscode', 'node:', 'preact', 'shared/', 'judge/', ...SHELLS]),
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'] },
  },
  layer('shared', ['vscode', 'node:', 'preact', 'judge/', ...SHELLS]),
  layer('judge', ['vscode', 'preact', ...SHELLS]),
  layer('cli', ['vscode', 'preact', 'extension/', 'webview/']),
  layer('extension', ['preact', 'cli/', 'webview/']),
  layer('extension/session', ['vscode', 'preact', 'cli/', 'webview/']),
  layer('webview', ['vscode', 'node:', 'judge/', 'cli/', 'extension/']),
);
