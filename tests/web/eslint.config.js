// Paths are from the top of the project, where `make lint-web` runs.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['tests/web/generated/'] },
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['server/web/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['tests/web/**/*.js'],
    // Some of the tests' functions run in the page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
