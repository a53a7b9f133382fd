import { readdirSync } from 'node:fs';
import { URL } from 'node:url';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Each folder of src/, and those whose code it may import besides `base`. docs/architecture.md has the same table. */
const layers = {
  cli: [
    'jobs',
    'workbench',
    'authoring',
    'packs',
    'corrections',
    'geoparse',
    'gazetteer',
    'compiler',
    'formats',
    'runtime',
  ],
  jobs: ['packs', 'geoparse', 'gazetteer'],
  workbench: ['authoring', 'packs', 'corrections', 'geoparse', 'gazetteer', 'compiler', 'formats', 'runtime'],
  authoring: ['packs', 'compiler', 'runtime'],
  packs: ['gazetteer', 'compiler', 'formats', 'runtime'],
  corrections: ['geoparse', 'gazetteer', 'formats'],
  geoparse: ['gazetteer', 'formats', 'runtime'],
  gazetteer: ['formats', 'runtime'],
  compiler: ['formats', 'runtime'],
  formats: ['runtime'],
  runtime: [],
  base: [],
};

const folders = readdirSync(new URL('src', import.meta.url)).filter((name) => !name.includes('.'));

const NO_NODE = { regex: '^node:|/(shipped|version)\\.ts$', message: 'This runs in browsers too.' };
const NO_PRIVATE = { selector: '[accessibility=private][kind!=constructor]', message: 'Write #name.' };

/** A folder that `layers` lacks may import only `base`, and none may import it. */
function restrictions(folder, files, { inBrowsers }) {
  const barred = folders.filter((other) => ![folder, 'base', ...(layers[folder] ?? [])].includes(other));
  const upward = { regex: `^(\\.\\.\\x2f)+(${barred.join('|')})\\x2f`, message: 'Imports point down.' };
  const patterns = [{ ...upward, allowTypeImports: true }, ...(inBrowsers ? [NO_NODE] : [])];
  const lazily = { selector: `ImportExpression[source.value=/${upward.regex}/]`, message: upward.message };
  return {
    files: [files],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      // A # field starts as undefined, which would cost the matcher its types in V8.
      'no-restricted-syntax': ['error', lazily, ...(folder === 'runtime' ? [] : [NO_PRIVATE])],
    },
  };
}

const direction = [
  ...folders.map((folder) =>
    restrictions(folder, `src/${folder}/**`, { inBrowsers: ['runtime', 'base'].includes(folder) }),
  ),
  restrictions('workbench', 'src/workbench/page/**', { inBrowsers: true }),
];

export default defineConfig(
  globalIgnores(['dist', 'generated']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts', 'bench/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unnecessary-type-assertion': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      curly: ['error', 'multi-line'],
      'max-lines': ['error', 400],
      'no-sequences': ['error', { allowInParentheses: false }],
    },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly', process: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { rules: { eqeqeq: 'error' } },
  direction,
);
