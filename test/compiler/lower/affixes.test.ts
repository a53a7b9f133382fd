import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affixesOf } from '../../../src/compiler/lower/affixes.ts';
import { AffixIndex } from '../../../src/runtime/match/affix-index.ts';

test.each([
  ['wsi|wsią|miast\\p{L}+', { side: 'start', texts: ['WSIĄ', 'MIAS', 'WSI '] }],
  ['\\p{L}+sk[ai]', { side: 'end', texts: ['SKA', 'SKI'] }],
  ['\\p{Lu}\\p{Ll}+', undefined],
])('/%s/', (source, affixes) => {
  expect(affixesOf(source)).toEqual(affixes);
});

const LETTERS = [...'abSsſßẞσςİ𝔄'];

const { regexp } = fc.letrec((tie) => ({
  regexp: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...LETTERS, '[a-c]', '[^a]', '[sß]', '.', '\\p{Ll}', '(?=a)'),
    fc.tuple(tie('regexp'), tie('regexp')).map(([a, b]) => a + b),
    fc.tuple(tie('regexp'), tie('regexp')).map(([a, b]) => `(${a}|${b})`),
    fc.tuple(tie('regexp'), fc.constantFrom('?', '+', '*', '{2}')).map(([body, times]) => `(?:${body})${times}`),
  ),
}));

const longer = (words) => words.flatMap((word) => LETTERS.map((letter) => word + letter));
const WORDS = [...LETTERS, ...longer(LETTERS), ...longer(longer(LETTERS)), 'aaaaa', 'ababab', 'ßßßa'];

test('a word that fits a regexp is never filtered out', () => {
  const property = fc.property(regexp, fc.constantFrom('u', 'iu'), (source, flags) => {
    const [index, whole] = [new AffixIndex(), new RegExp(`^(?:${source})$`, flags)];
    index.add(0, affixesOf(source));
    expect(WORDS.filter((word) => whole.test(word) && index.candidates(word).length === 0)).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});
