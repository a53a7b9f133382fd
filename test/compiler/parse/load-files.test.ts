import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileOrThrow, instantiate } from '../../../src/compiler/index.ts';
import { folderWith } from '../../cli/rulec.ts';
import { bracketed, matcherOf } from '../rules.ts';

test('a file’s own rules come before those that it imports, even where imports go round', () => {
  const files = { 'base.rules': 'import "main.rules"\na <- "x" => "base"\nb <- "y"' };
  const { phrases } = matcherOf('import "base.rules"\na <- "x" => "own"', files).parse('x y');
  expect(phrases.map(({ value }) => value)).toEqual(['own', 'y']);
});

test('a named pattern of one’s own does not change the rules that one imports', () => {
  const files = { 'base.rules': 'let word = "x"\na <- word' };
  expect(bracketed('import "base.rules"\nlet word = "y"\nb <- word', 'x y', {}, files)).toBe('(a x) (b y)');
});

test('a block mutes an imported rule', () => {
  const files = { 'base.rules': 'place <- "Basra"' };
  expect(bracketed('import "base.rules"\nblock place <- "S.S." any', 'S.S. Basra at Basra', {}, files)).toBe(
    'S.S. Basra at (place Basra)',
  );
});

test('an npm package is imported by its name, and its lists count from its own folder', () => {
  const folder = folderWith({
    'main.rules': '\ufeffimport "units"\r\nlength <- regexp(/\\d+/) unit\r\n',
    'node_modules/units/package.json': '{ "name": "units" }',
    'node_modules/units/index.rules': 'unit <- list("units.csv")',
    'node_modules/units/units.csv': 'word\nkm\n',
  });
  const { phrases } = instantiate(compileOrThrow(join(folder, 'main.rules')).tables).parse('3 km');
  expect(phrases).toMatchObject([{ type: 'length', children: [{ type: 'unit' }] }]);
});
