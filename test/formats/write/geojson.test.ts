import fc from 'fast-check';
import { expect, it } from 'vitest';
import { circle } from '../../../src/formats/write/circle.ts';
import { distanceKm } from '../../../src/runtime/spatial/sphere.ts';
import { days, entries, write } from './results.ts';

const features = async (...args) => JSON.parse(await write('geojson', ...args)).features;

it('keeps unplaced entries and sub-entries, with a null geometry and a reason', async () => {
  expect(await features(entries)).toMatchObject([
    { id: '1', geometry: { coordinates: [-22.05, 53.1] }, properties: { name: 'Wola', radiusKm: 2.5, houses: 12 } },
    { id: '1.2', geometry: null },
    { id: '1-2', geometry: null, properties: { reason: 'no clue' } },
  ]);
});

it('gives a place once, with offsets that cut out its mentions', async () => {
  const [kut, basra] = await features(days);
  const [{ start, end }] = kut.properties.mentions;
  expect(days[0].document.text.slice(start, end)).toBe('Kut');
  expect(basra.properties).toMatchObject({ variants: ['Basreh'], mentions: { length: 3 } });
});

it('draws areas on request, and is valid without features', async () => {
  expect((await features(entries, { areas: true }))[1]).toMatchObject({
    geometry: { type: 'Polygon' },
    properties: { areaOf: '1' },
  });
  expect(await features([])).toEqual([]);
});

it('draws closed, counter-clockwise rings at the radius, which never cross the antimeridian', () => {
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(within(-70, 70), within(-180, 180), within(0.1, 1000), (lat, lon, km) => {
      const { type, coordinates } = circle({ lat, lon }, km);
      for (const [ring] of type === 'Polygon' ? [coordinates] : coordinates) {
        const [x0, y0] = ring[0];
        const area = ring
          .slice(1)
          .reduce((sum, [x, y], i) => sum + (ring[i][0] - x0) * (y - y0) - (x - x0) * (ring[i][1] - y0), 0);
        expect(area).toBeGreaterThanOrEqual(0);
        expect(ring.at(-1)).toEqual(ring[0]);
        expect(
          ring.every(
            ([x, y]) => Math.abs(x) <= 180 && Math.abs(distanceKm({ lat, lon }, { lat: y, lon: x }) / km - 1) < 0.01,
          ),
        ).toBe(true);
      }
    }),
  );
  expect(circle({ lat: 89, lon: 0 }, 500).coordinates[0]).toContainEqual([180, 90]);
});
