import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Each folder of src/, and the others that it may import. docs/architecture.md gives the reasons. */
const layers = {
  runtime: [],
  formats: [],
  compiler: ['runtime', 'formats'],
  gazetteer: ['runtime', 'formats'],
  geoparse: ['runtime', 'formats', 'gazetteer'],
  corrections: ['runtime', 'formats', 'gazetteer', 'geoparse'],
  packs: ['runtime', 'formats', 'compiler', 'gazetteer'],
  authoring: ['runtime', 'formats', 'compiler', 'packs'],
  workbench: ['runtime', 'formats', 'compiler', 'gazetteer', 'geoparse', 'corrections', 'packs', 'authoring'],
};

const direction = Object.entries(layers).map(([layer, allowed]) => {
  const barred = [...Object.keys(layers), 'cli'].filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})/`, allowTypeImports: true, message: 'Imports point down.' },
  ];
  if (layer === 'runtime') patterns.push({ regex: '^node:', message: 'The runtime runs in browsers too.' });
  return {
    files: [`src/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
});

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
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'max-lines': ['error', 400],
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
