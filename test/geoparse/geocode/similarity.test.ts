import fc from 'fast-check';
import { expect, test } from 'vitest';
import { similarity } from '../../../src/geoparse/geocode/similarity.ts';

test("gives Ratcliff and Obershelp's figures", () => {
  expect(similarity('wikimedia', 'wikimania')).toBeCloseTo(14 / 18);
  expect(similarity('pennsylvania', 'pencilvaneya')).toBeCloseTo(16 / 24);
  expect(similarity('abc', 'xyz')).toBe(0);
});

test('is 1 for equal names alone, and never negative', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (a, b) => {
      expect(similarity(a, b) === 1).toBe(a === b);
      expect(similarity(a, b)).toBeGreaterThanOrEqual(0);
    }),
  );
});
