// The page joins its scripts into one, so they are linted as one: only so can a name be known to be undefined or unused.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import css from '@eslint/css';
import js from '@eslint/js';
import { Linter } from 'eslint';
import globals from 'globals';

const SCRIPT_RULES = {
  ...js.configs.recommended.rules,
  'array-callback-return': 'error',
  'consistent-return': 'error',
  eqeqeq: ['error', 'always', { null: 'ignore' }],
  'no-console': 'error',
  'no-eval': 'error',
  'no-implied-eval': 'error',
  'no-new-func': 'error',
  'no-shadow': 'error',
  'no-var': 'error',
  'prefer-const': 'error',
  'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write'].map(property =>
    ({ property, message: "Users' text must stay text: build elements with html()." }))],
};

const CONFIG = [
  {
    files: ['**/page.js'],
    languageOptions: { ecmaVersion: 2024, sourceType: 'script', globals: globals.browser, parserOptions: { ecmaFeatures: { impliedStrict: true } } },
    rules: SCRIPT_RULES,
  },
  { files: ['**/own.js'], languageOptions: { globals: globals.node }, rules: js.configs.recommended.rules },
  {
    files: ['**/page.css'],
    plugins: { css },
    language: 'css/css',
    rules: {
      ...css.configs.recommended.rules,
      // A browser that lacks these loses only speed or polish.
      'css/use-baseline': ['error', {
        available: 2024,
        allowProperties: ['forced-color-adjust', 'print-color-adjust', 'user-select'],
        allowPropertyValues: { 'content-visibility': ['auto'] },
      }],
    },
  },
];

/** Lints the files as one, and gives each complaint with its place in the file that it came from. */
function complaintsAbout(paths, name) {
  const lines = paths.flatMap(path => readFileSync(path, 'utf8').split('\n').map((text, index) => ({ text, place: `${path}:${index + 1}` })));
  if (lines.length === 0) return [`There is nothing to lint as ${name}.`];
  return new Linter().verify(lines.map(line => line.text).join('\n'), CONFIG, name)
    .map(({ line, column, message, ruleId }) => `${lines[line - 1]?.place}:${column}: ${message} (${ruleId})`);
}

const folder = process.argv[2];
const endingIn = extension => readdirSync(folder).filter(name => name.endsWith(extension)).sort().map(name => join(folder, name));
const complaints = [
  ...complaintsAbout(endingIn('.js'), 'page.js'),
  // page.css defines the variables, so it comes first.
  ...complaintsAbout(endingIn('.css').toSorted((a, b) => b.endsWith('page.css') - a.endsWith('page.css')), 'page.css'),
  ...complaintsAbout([process.argv[1]], 'own.js'),
];
complaints.forEach(each => console.error(each));
process.exitCode = complaints.length > 0 ? 1 : 0;
