import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokenize } from '../../../src/runtime/match/scanner.ts';
import { matcherOf } from '../../compiler/rules.ts';

const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'aał1 .\n\u0301\u00a0\0𝔄𝟙😀٣'),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  ),
  maxLength: 40,
  size: 'max',
});

test('tokens are runs of letters with their marks, runs of digits, and other characters one by one', () => {
  const property = fc.property(text, (text) => {
    expect(tokenize(text).map(({ start, end }) => text.slice(start, end))).toEqual(
      text.match(/\p{L}[\p{L}\p{M}]*|\p{Nd}+|\S/gu) ?? [],
    );
  });
  fc.assert(property, { numRuns: 500 });
});

test('no word is taken for another, in however many scripts', () => {
  const matcher = matcherOf('word <- any');
  const letters = Array.from({ length: 600 }, (_, index) => String.fromCodePoint(0x4e00 + index));
  const words = [
    ...letters,
    ...letters.map((letter) => `a${letter}`),
    'a',
    'abcdefgh',
    'abcdefghi',
    'abcdefghj',
    'abcd',
  ];
  expect(matcher.parse(words.join(' ')).phrases.map(({ value }) => value)).toEqual(words);
});
