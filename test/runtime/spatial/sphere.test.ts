import fc from 'fast-check';
import { expect, test } from 'vitest';
import { azimuth, destination, distanceKm } from '../../../src/runtime/spatial/sphere.ts';

test('a degree of a meridian is 111.2 km', () => {
  expect(distanceKm({ lat: 52, lon: 21 }, { lat: 53, lon: 21 })).toBeCloseTo(111.195, 2);
});

test('distance and azimuth undo destination, across the antimeridian too', () => {
  const whole = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(-80, 80), whole(-180, 180), whole(1, 359), whole(1, 1000), (lat, lon, heading, km) => {
      const end = destination({ lat, lon }, heading, km);
      expect(distanceKm({ lat, lon }, end)).toBeCloseTo(km, 5);
      expect(azimuth({ lat, lon }, end)).toBeCloseTo(heading, 5);
    }),
  );
});
