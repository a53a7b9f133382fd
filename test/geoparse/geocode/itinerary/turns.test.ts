import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findHeadings } from '../../../../src/geoparse/geocode/itinerary/turns.ts';

test('there and back is two runs that share the turn', () => {
  expect(findHeadings([0, 2, 5, 3, 1, 0])).toEqual([
    { direction: 1, kept: [0, 1, 2] },
    { direction: -1, kept: [2, 3, 4, 5] },
  ]);
});

test("another ship's arrival does not turn the traveller round", () => {
  expect(findHeadings([1, 2, 9, 3, 4, 0, 5, 6])).toEqual([{ direction: 1, kept: [0, 1, 3, 4, 6, 7] }]);
});

test('one stop gives no direction', () => {
  expect(findHeadings([4, 4])).toEqual([{ direction: 0, kept: [0, 1] }]);
  expect(findHeadings([])).toEqual([]);
});

test('the stops that a run keeps are in its order', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { maxLength: 30 }), (stops) => {
      for (const { direction, kept } of findHeadings(stops)) {
        const visited = kept.map((at) => stops[at]);
        expect(visited).toEqual(visited.toSorted((a, b) => direction * (a - b)));
      }
    }),
  );
});
