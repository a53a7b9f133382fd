import { expect, test } from 'vitest';
import { measureTagging } from '../../../src/geoparse/tag/measures.ts';

/** Each letter is a mention, and each string a place. */
function spans(...places: string[]) {
  return places.flatMap((place) =>
    [...place].map((letter) => ({ document: '1', start: letter.charCodeAt(0), end: letter.charCodeAt(0) + 1, place })),
  );
}

const near = (precision: number, recall: number) => ({
  precision: expect.closeTo(precision),
  recall: expect.closeTo(recall),
});

test('a case with a lost mention, two spurious ones and a split, worked by hand', () => {
  expect(measureTagging(spans('abc', 'defg'), spans('ab', 'cd', 'fghi'))).toMatchObject({
    mentions: 8,
    places: 3,
    spans: near(6 / 8, 6 / 7),
    muc: near(2 / 5, 2 / 5),
    bCubed: near(4 / 8, (5 / 3 + 5 / 4) / 7),
    ceaf: near(1.3 / 3, 1.3 / 2),
    lea: near((2 + 4 / 6) / 8, (1 + 4 / 6) / 7),
  });
});

test('CEAF takes the best alignment, not the greedy one', () => {
  const { ceaf } = measureTagging(spans('abcde', 'fg'), spans('abcfg', 'de'));
  expect(ceaf.recall).toBeCloseTo((4 / 7 + 4 / 7) / 2);
});

test('LEA credits a lone mention only if it is found alone', () => {
  expect(measureTagging(spans('a', 'b', 'c'), spans('a', 'bc')).lea).toMatchObject(near(1 / 3, 1 / 3));
});

test('a span must match at both ends and in its document', () => {
  const [span] = spans('a');
  expect(
    measureTagging(
      [span],
      [
        { ...span, end: 200 },
        { ...span, document: '2' },
      ],
    ).spans.f1,
  ).toBe(0);
});

test('nothing found scores 0', () => {
  expect(measureTagging(spans('ab'), [])).toMatchObject({ spans: { f1: 0 }, ceaf: { f1: 0 }, lea: { f1: 0 } });
});
