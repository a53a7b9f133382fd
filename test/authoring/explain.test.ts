import { describe, expect, test } from 'vitest';
import { explain } from '../../src/authoring/explain/explain.ts';
import { compiled, PAPER } from '../compiler/rules.ts';

const explained = (source: string, text: string, type?: string) => explain(compiled(source), text, { type });
const line = (number: number) => expect.stringMatching(new RegExp(`\\.rules:${number}$`));

test('gives the tokens with their lemmas, and each derivation with its rule', () => {
  const { tokens, phrases, misses } = explained(PAPER, '32 kilometry od miasta Zgierza');
  expect(tokens[1]).toEqual({ text: 'kilometry', start: 3, end: 12, lemmas: ['kilometr'] });
  expect(phrases).toMatchObject([
    { type: 'relative-position', rule: line(10), children: [{ rule: line(6) }, { rule: line(9) }] },
  ]);
  expect(misses).toEqual([]);
});

test('shows a mended text, and points into the text as given', () => {
  const { mended, tokens } = explained('mend /- / = ""\na <- "river"', 'a ri- ver');
  expect(mended).toBe('a river');
  expect(tokens[1]).toMatchObject({ text: 'river', start: 2, end: 9 });
});

describe('a miss', () => {
  test('gives the furthest token reached and what the rule wanted there', () => {
    expect(explained(PAPER, '32 kilometry od rzeki').misses).toMatchObject([
      { type: 'relative-position', start: 0, end: 15, next: 'rzeki', wanted: ['subtype(named-object)'] },
    ]);
  });

  test('follows the rule into the phrase that it waits for', () => {
    expect(explained(PAPER, '32 kilometry od m. zgierza', 'relative-position').misses).toMatchObject([
      { wanted: ['subtype(named-object)'], inner: { type: 'named-city', next: 'zgierza', wanted: ['type(name)'] } },
    ]);
  });

  test.each([
    ['a let by its name', 'let of = "of" | "from"\na <- "north" of', 'north to', { wanted: ['of'], next: 'to' }],
    ['the end of the text', 'a <- "north" ("of" | "from")', 'north', { wanted: ['"of"', '"from"'], next: null }],
    ['half a literal', 'a <- "st. p."', 'st. x', { wanted: ['the rest of "st. p."'], next: 'x' }],
    ['a failed lookahead', 'a <- "the" !"river"', 'the river', { wanted: ['!"river"'], next: 'river' }],
    ['a space', 'a <- "x" ~ "-"', 'x -', { wanted: ['~'] }],
    ['a rule that cannot start', 'a <- "x"', 'y', { wanted: ['"x"'], start: 0, end: 0 }],
    ['a block', 'a <- "x"\nblock a <- "no" "x"', 'no x', { refused: expect.stringMatching(/block at .*:2$/) }],
    [
      'a false test',
      'a <- n:regexp(/\\d+/) w:any where number(n) < 1915',
      '1920 r',
      { refused: 'its test is false: number(n) < 1915, with n = "1920"' },
    ],
  ])('names %s', (_, source, text, miss) => {
    expect(explained(source, text, 'a').misses).toMatchObject([miss]);
  });

  test('is told once, though several rules wait for it', () => {
    const source = 'time <- "5" ":" "30"\na <- "at" time\nb <- "left at" time';
    expect(explained(source, 'left at 5:').misses).toMatchObject([{ type: 'b', inner: { type: 'time' } }]);
  });

  test('is not reported of a type that matched', () => {
    expect(explained('a <- "x" "y"?', 'x', 'a').misses).toEqual([]);
  });
});

test.each([
  ['priority', 'a <- "x" "y"\nb <- "y" priority 1', 'b', 'a'],
  ['length', 'a <- "x"\nb <- "x" "y"', 'b', 'a'],
  ['leftmost', 'a <- "y" "z"\nb <- "x" "y"', 'b', 'a'],
  ['height', 'a <- "x"\nb <- c\nc <- "x"', 'b', 'a'],
  ['order', 'b <- "x"\na <- "x"', 'b', 'a'],
  ['order', 'a <- "x" => 1\na <- "x" => 2', 'a', 'a'],
])('an overlap names the loser, the winner and the tie-break: %s', (criterion, source, winner, loser) => {
  expect(explained(source, 'x y z').overlaps).toMatchObject([
    { criterion, winner: { type: winner }, loser: { type: loser } },
  ]);
});

test('says when a clue that lost is read all the same', () => {
  const source = 'import "rulec:geo"\nnear <- "at" "x" => { place: "x" }\nalias <- "x" => { name: "x" }';
  expect(explained(source, 'at x').overlaps).toMatchObject([{ loser: { type: 'alias' }, stillRead: true }]);
});

test('an empty text has nothing to explain, and an unknown type gets the nearest', () => {
  expect(explained(PAPER, ' ', 'distance')).toMatchObject({ tokens: [], phrases: [], misses: [] });
  expect(() => explained(PAPER, 'x', 'distnce')).toThrow('did you mean "distance"?');
});

test('takes a language code in capitals, as the compiler does', () => {
  expect(explained('language EN\na <- stem("river")', 'rivers').tokens[0].lemmas).toEqual(['river']);
});
