import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DICTIONARY, polishForms } from '../../../src/compiler/polish.ts';
import { morfologik } from '../../../src/runtime/index.ts';
import { shipped } from '../../../src/shipped.ts';

const bytes = readFileSync(shipped(DICTIONARY));
const lemmasOf = morfologik(bytes);

test.each([
  ['Mieście', 'miasto'],
  ['wsi', 'wieś'],
  ['łomży', 'Łomża'],
  ['ludźmi', 'człowiek'],
  ['najdalszy', 'daleki'],
])('%s is a form of %s', (form, lemma) => {
  expect(lemmasOf(form)).toContain(lemma);
  expect(polishForms(lemma)).toContain(form.toLowerCase());
});

test('an unknown word has no lemma', () => {
  expect(['xqzew', '', 'miasto;', '𝔄'].flatMap(lemmasOf)).toEqual([]);
});

test('another kind of file is refused', () => {
  expect(() => morfologik(Uint8Array.of(1, 2, 3))).toThrow('not a Morfologik dictionary');
});

test('a damaged dictionary never hangs or crashes the reader', () => {
  const tail = fc.uint8Array({ maxLength: 300, size: 'max' });
  const word = fc.string({ unit: fc.constantFrom(...'aeio'), maxLength: 2 });
  const property = fc.property(fc.integer({ min: 5, max: 400 }), tail, word, (kept, tail, word) => {
    expect(morfologik(Buffer.concat([bytes.subarray(0, kept), tail]))(word)).toBeInstanceOf(Array);
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 500) });
});
