/** Faults that users of other rule engines report. Surprising overlaps and unexplained misses are in explain.test.ts. */
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { Locator } from '../../src/geoparse/locate/index.ts';
import { loadPack } from '../../src/packs/index.ts';
import { folderWith } from '../cli/rulec.ts';
import { bracketed, compiled, matcherOf } from '../compiler/rules.ts';

test('a regexp that the tokenizer defeats is reported', () => {
  expect(compiled('a <- regexp(/st\\.p/)').diagnostics).toMatchObject([{ code: 'unmatchable-regexp' }]);
});

test('a misspelt type is reported with the nearest', () => {
  const { diagnostics } = compiled('number <- regexp(/\\d+/)\na <- subtype(nubmer)');
  expect(diagnostics).toMatchObject([{ code: 'unknown-name', fix: 'did you mean "number"?' }]);
});

test('a rule that would fill memory is named with its document, and other documents go on', () => {
  const { parse } = matcherOf('n <- regexp(/\\d+/)\nn <- n n');
  expect(() => parse('1 '.repeat(5000), { id: 'census' })).toThrow(/rule for n \(main.rules:\d\).* document "census"/);
  expect(parse('1 2 3').phrases).toMatchObject([{ start: 0, end: 5 }]);
});

test('negation eats no token', () => {
  const source = 'town <- regexp(/\\p{Lu}\\p{Ll}+/) !"river"';
  expect(bracketed(source, 'Tigris river by Kut')).toBe('Tigris river by (town Kut)');
});

test('a list of 100,000 names takes no more steps to match than a list of ten', () => {
  const name = (row: number) => `place ${row}`;
  const listOf = (length: number) => ({
    'l.csv': ['name', ...Array.from({ length }, (_, row) => name(row))].join('\n'),
  });
  const [small, large] = [10, 100_000].map((length) =>
    matcherOf('a <- "at" list("l.csv")', listOf(length)).match('at place 7, at no place', {}, (engine) => ({
      finals: engine.selector.finals().length,
      stepsLeft: engine.allowance.steps,
    })),
  );
  expect(large).toEqual({ finals: 1, stepsLeft: small.stepsLeft });
});

test('one new rule extends a shipped pack, and locate uses it', async () => {
  const rule = 'offset <- "dzień drogi na południe od" n:any => { place: n, km: 30, azimuth: 180 }';
  const folder = folderWith({ 'mine.rules': `import "rulec:sgkp"\n${rule}` });
  const locator = new Locator(await loadPack(join(folder, 'mine.rules')), await openGazetteer({}));
  const { lat, clues } = locator.locate({ id: '1', text: 'Xqzew, wś, dzień drogi na południe od Łomży.' });
  expect(clues).toContainEqual(expect.objectContaining({ type: 'offset', rule: 'mine.rules:2', status: 'used' }));
  // Łomża is at 53.18° N.
  expect(lat).toBeCloseTo(52.95, 1);
});

test('quantifiers give back what the rest of the pattern needs', () => {
  expect(bracketed('x <- "a"* "a" "b"?', 'a a a')).toBe('(x a a a)');
});
