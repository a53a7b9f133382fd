import { expect, test, vi } from 'vitest';
import { memoize } from '../../src/base/memoize.ts';

test('works a key out once, until it is full and starts afresh', () => {
  const compute = vi.fn((key: number) => key % 2);
  const remembered = memoize(compute, 2);
  expect([2, 3, 2, 4, 2].map((key) => remembered(key))).toEqual([0, 1, 0, 0, 0]);
  expect(compute.mock.calls.flat()).toEqual([2, 3, 4, 2]);
});
