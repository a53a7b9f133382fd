import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bracketed, matcherOf } from '../../compiler/rules.ts';

test('offsets point into the text as given, through NFC and every mend', () => {
  const rules = 'mend /-\\r?\\n/ = ""\nmend /gra\\./ = "gmina "\na <- "gmina"\nb <- "łęczyca"';
  expect(bracketed(rules, '𝔄 Łe\u0328-\r\nczyca, gra.Łe\u0328czyca.')).toBe(
    '𝔄 (b Łe\u0328-\r\nczyca), (a gra.)(b Łe\u0328czyca).',
  );
});

test('decomposed text gives the same words, over the same letters', () => {
  const matcher = matcherOf('word <- any');
  const read = (text) =>
    matcher.parse(text).phrases.map(({ value, start, end }) => [value, text.slice(start, end).normalize()]);
  const text = fc.string({ unit: fc.constantFrom(...'aęźệÅ한й 1.𝔄') });
  fc.assert(fc.property(text, (text) => void expect(read(text.normalize('NFD'))).toEqual(read(text))));
});
