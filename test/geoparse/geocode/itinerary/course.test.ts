import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Course } from '../../../../src/geoparse/geocode/itinerary/course.ts';
import { pool } from '../../../../src/geoparse/geocode/itinerary/estimate.ts';

const line = (...pairs) => pairs.map(([lat, lon]) => ({ lat, lon }));

test('a point so far along projects to that distance', () => {
  const course = new Course(line([30, 44], [30.5, 44], [30.5, 44], [30.5, 45], [31, 45.5]));
  fc.assert(
    fc.property(fc.double({ min: 0, max: course.lengthKm, noNaN: true }), (km) => {
      expect(course.project(course.at(km))).toEqual({ km: expect.closeTo(km, 3), offKm: expect.closeTo(0, 3) });
    }),
  );
});

test('pieces are stitched in any order and direction, and a far one stays apart', () => {
  const pieces = [line([0, 2], [0, 1.05]), line([0, 0], [0, 0.5], [0, 1]), line([5, 5], [5, 6]), line([0, -1], [0, 0])];
  expect(Course.stitch(pieces).map((course) => Math.round(course.lengthKm))).toEqual([334, 111]);
});

test('pooled sightings pass over a wild one, however sure it is of itself', () => {
  const sightings = [98, 100, 102, 101].map((km) => ({ km, variance: 25 }));
  const { km, variance } = pool([...sightings, { km: 220, variance: 9 }]);
  expect(km).toBeCloseTo(100.5, 0);
  expect(variance).toBeLessThan(25);
});
