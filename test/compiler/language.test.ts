import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runExamples } from '../../src/authoring/examples.ts';
import { compileOrThrow, formatDiagnostic, instantiate } from '../../src/compiler/index.ts';
import { shipped } from '../../src/shipped.ts';
import { bracketed, matcherOf, PAPER } from './rules.ts';

test.each(readdirSync(shipped('test/compiler/cases')))('the examples in %s pass', (name) => {
  const { ruleSet, tables, diagnostics } = compileOrThrow(shipped(`test/compiler/cases/${name}`));
  const outcomes = runExamples(ruleSet, instantiate(tables));
  expect(outcomes.length).toBeGreaterThan(10);
  const faults = [...diagnostics, ...outcomes.flatMap(({ failure }) => failure ?? [])];
  expect(faults.filter(({ code }) => code !== 'unbounded-repetition').map(formatDiagnostic)).toEqual([]);
});

test('the paper’s example parses as its rules 31-37 say', () => {
  expect(bracketed(PAPER, '32 kilometry od m. Zgierza')).toBe(
    '(relative-position (distance (integer 32) (metrical-unit kilometry)) od (named-city (city m.) (name Zgierza)))',
  );
});

test('another language is stemmed by Snowball', () => {
  expect(bracketed('language en\nmove <- stem("sail")', 'He Sailed, sailing past the sailor')).toBe(
    'He (move Sailed), (move sailing) past the sailor',
  );
});

test('`all` gives the phrases that lost, and none of the compiler’s own', () => {
  const rules = 'a <- and("x" "y", any any)\nb <- "y"\nblock b <- "z" any';
  const { phrases } = matcherOf(rules).parse('x y z y', { all: true });
  expect(phrases.map(({ type, start }) => [type, start])).toEqual([
    ['a', 0],
    ['b', 2],
  ]);
});

test('a field’s name never reaches an object’s prototype', () => {
  const matcher = matcherOf('a <- r:list("l.csv") => [r, { ...r }, r["constructor"]]', { 'l.csv': 'w,__proto__\nx,y' });
  expect(JSON.stringify(matcher.parse('x').phrases[0].value)).toBe(
    '[{"w":"x","__proto__":"y"},{"w":"x","__proto__":"y"}]',
  );
});

test('a .txt list has no header to lose its first word to, unless it is a table', () => {
  const files = { 'a.txt': 'Wola\r\n# towns\r\nKut, Iraq\r\n', 'b.txt': 'unit\tkm\nmile\t1.6' };
  const { phrases } = matcherOf('a <- r:list("a.txt") => r\na <- r:list("b.txt") => r', files).parse(
    'wola Kut, Iraq mile unit',
  );
  expect(phrases.map(({ value }) => value)).toEqual([
    { word: 'Wola' },
    { word: 'Kut, Iraq' },
    { unit: 'mile', km: 1.6 },
  ]);
});
