import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { densityOf, type Kernel, likelihoodOf, reachOf, vectorOf } from '../../../src/runtime/spatial/kernels.ts';
import { modesOf, radiusHolding } from '../../../src/runtime/spatial/modes.ts';
import { Posterior } from '../../../src/runtime/spatial/posterior.ts';
import { azimuth, destination, distanceKm, type Point } from '../../../src/runtime/spatial/sphere.ts';

const TOWN = { lat: 52, lon: 21 };
const floor = 1e-7;
const near = (point: Point, km: number, weight = 1): Kernel => ({ shape: 'proximity', weight, ...point, km });
const ring = (point: Point, km: number, sdKm = 1): Kernel => ({ shape: 'distance', weight: 1, ...point, km, sdKm });
const posteriorOf = (...factors: Kernel[][]) => new Posterior(factors.map((kernels) => ({ kernels, floor })));

/** The kernel's mass within `radiusKm` of its middle, by brute force. */
function integral(kernel: Kernel, radiusKm = 2 * reachOf(kernel).radiusKm) {
  const [density, step] = [densityOf(kernel), radiusKm / 300];
  let sum = 0;
  for (let km = step / 2; km < radiusKm; km += step) {
    for (let heading = 0; heading < 360; heading += 3) {
      const { x, y, z } = vectorOf(destination(reachOf(kernel), heading, km));
      sum += (density.at(x, y, z) * 2 * Math.PI * km * step) / 120;
    }
  }
  return sum;
}

describe('a kernel', () => {
  test.each<Kernel>([
    near(TOWN, 4),
    { shape: 'proximity', weight: 1, ...TOWN, km: 4, heading: { azimuth: 90, sd: 25 } },
    ring(TOWN, 20, 3),
    { shape: 'distance', weight: 0.5, ...TOWN, km: 20, sdKm: 3, heading: { azimuth: 200, sd: 25 } },
    { shape: 'area', weight: 1, ...TOWN, km: 30 },
    { shape: 'line', weight: 1, line: [TOWN, destination(TOWN, 45, 20), destination(TOWN, 60, 40)], km: 2 },
  ])('integrates to its weight: $shape', (kernel) => {
    expect(integral(kernel) / kernel.weight).toBeCloseTo(1, 0.7);
  });

  test('of proximity has half its mass within its km', () => {
    expect(integral(near(TOWN, 4), 4)).toBeCloseTo(0.5, 1.7);
  });
});

describe('a posterior', () => {
  test('finds an arc anywhere on Earth, over the antimeridian too', () => {
    const degrees = (min: number, max: number) => fc.integer({ min, max });
    fc.assert(
      fc.property(degrees(-75, 75), degrees(-180, 180), degrees(0, 359), degrees(5, 300), (lat, lon, heading, km) => {
        const anchor = { lat, lon };
        const arc = { ...ring(anchor, km, km / 10), heading: { azimuth: heading, sd: 10 } };
        const [mode] = modesOf(posteriorOf([arc]));
        expect(distanceKm(mode, destination(anchor, heading, km))).toBeLessThan(km / 15);
      }),
      { numRuns: 40, examples: [[10, 180, 90, 50]] },
    );
  });

  test('answers in one of two modes, never between them', () => {
    const far = destination(TOWN, 90, 60);
    const [first, second] = modesOf(posteriorOf([near(TOWN, 3, 0.3), near(far, 3, 0.7)]));
    expect(distanceKm(first, far)).toBeLessThan(1);
    expect(distanceKm(second, TOWN)).toBeLessThan(1);
    expect(first.probability).toBeCloseTo(0.7, 1);
  });

  test('has a mode at each crossing of two rings', () => {
    const other = destination(TOWN, 90, 30);
    const modes = modesOf(posteriorOf([ring(TOWN, 25)], [ring(other, 25)])).slice(0, 2);
    expect(modes.map((mode) => Math.round(azimuth(TOWN, mode) / 10)).sort((a, b) => a - b)).toEqual([4, 14]);
  });

  test('finds the one place where narrow kernels meet, among namesakes a thousand km apart', () => {
    const namesakes = (turn: number) =>
      [0, 90, 180, 270].map((way) => near(destination(TOWN, way + turn, 600), 3, 0.2));
    const posterior = posteriorOf([...namesakes(0), near(TOWN, 3, 0.2)], [...namesakes(45), near(TOWN, 3, 0.2)]);
    const [mode] = modesOf(posterior);
    expect(distanceKm(mode, TOWN)).toBeLessThan(1);
    expect(mode.probability).toBeGreaterThan(0.9);
  });

  test('is not dragged by a factor that is far from all the others', () => {
    const [mode] = modesOf(posteriorOf([near(TOWN, 4)], [near(TOWN, 6)], [near(destination(TOWN, 0, 45), 2)]));
    expect(distanceKm(mode, TOWN)).toBeLessThan(1.5);
  });

  test.each<Kernel>([near(TOWN, 5), ring(TOWN, 20, 3), { shape: 'area', weight: 1, ...TOWN, km: 30 }])(
    'has a radius that holds the share asked for: $shape',
    (kernel) => {
      expect(integral(kernel, radiusHolding(0.9, TOWN, posteriorOf([kernel]).cells))).toBeCloseTo(0.9, 1.1);
    },
  );

  test('is in proportion to the likelihood that a map draws', () => {
    const factors = [near(TOWN, 5), ring(destination(TOWN, 0, 20), 20, 3)].map((kernel) => ({
      kernels: [kernel],
      floor,
    }));
    const [posterior, likelihood, beside] = [new Posterior(factors), likelihoodOf(factors), destination(TOWN, 30, 6)];
    expect(posterior.densityAt(TOWN) / posterior.densityAt(beside)).toBeCloseTo(likelihood(TOWN) / likelihood(beside));
  });
});
