/** A radius round a point as GeoJSON, which has no circles. */
import type { MultiPolygon, Polygon, Position } from 'geojson';
import { rounded } from '../../base/statistics.ts';
import { destination, KM_PER_DEGREE, type Point } from '../../runtime/spatial/sphere.ts';

/** The polygon then falls short of the circle by 0.2% of its radius. */
const CORNERS = 48;

/** Six decimals of a degree are ten centimetres. */
export function roundDegrees(degrees: number): number {
  return rounded(degrees, 6);
}

/** Runs counter-clockwise and is cut at the antimeridian. Round a pole it is the whole band of its latitudes. */
export function circle(centre: Point, radiusKm: number): Polygon | MultiPolygon {
  const [south, north] = [centre.lat - radiusKm / KM_PER_DEGREE, centre.lat + radiusKm / KM_PER_DEGREE];
  if (south <= -90 || north >= 90) {
    const [bottom, top] = [Math.max(south, -90), Math.min(north, 90)];
    return {
      type: 'Polygon',
      coordinates: close([
        [-180, bottom],
        [180, bottom],
        [180, top],
        [-180, top],
      ]),
    };
  }
  const ring = Array.from({ length: CORNERS }, (_, corner) => {
    const { lat, lon } = destination({ lat: centre.lat, lon: 0 }, (-360 * corner) / CORNERS, radiusKm);
    return [centre.lon + lon, lat];
  });
  if (ring.every(([lon]) => Math.abs(lon) <= 180)) return { type: 'Polygon', coordinates: close(ring) };

  const edge = 180 * Math.sign(centre.lon);
  const wrapped = cut(ring, edge, 1).map(([lon, lat]) => [lon - 2 * edge, lat]);
  return { type: 'MultiPolygon', coordinates: [close(cut(ring, edge, -1)), close(wrapped)] };
}

/** The part of a ring that is beyond (1) or short of (-1) the antimeridian, seen from Greenwich. */
function cut(ring: readonly Position[], edge: number, side: 1 | -1): Position[] {
  const isKept = (lon: number): boolean => (lon / edge - 1) * side >= 0;
  return ring.flatMap(([lon, lat], index) => {
    const [nextLon, nextLat] = ring[(index + 1) % ring.length];
    const kept = isKept(lon) ? [[lon, lat]] : [];
    const crosses = isKept(lon) !== isKept(nextLon);
    return crosses ? [...kept, [edge, lat + ((nextLat - lat) * (edge - lon)) / (nextLon - lon)]] : kept;
  });
}

function close(ring: readonly Position[]): Position[][] {
  return [[...ring, ring[0]].map((position) => position.map(roundDegrees))];
}
