import { expect, test } from 'vitest';
import { median, quantile, share } from '../../src/base/statistics.ts';

test('a median may fall between two values, and a quantile is always one of them', () => {
  expect([median([10, 1, 2]), median([10, 1, 2, 9])]).toEqual([2, 5.5]);
  expect([0, 0.5, 0.99].map((part) => quantile([10, 1, 2, 9], part))).toEqual([1, 9, 10]);
});

test('no values have no middle, and a share of nothing is 0', () => {
  expect([median([]), quantile([], 0.5), share(0, 0)]).toEqual([NaN, NaN, 0]);
});
