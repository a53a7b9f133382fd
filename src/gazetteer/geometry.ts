import { distanceKm, KM_PER_DEGREE, type Point, RADIANS, wrapped } from '../runtime/spatial/sphere.ts';
import type { Circle, Place } from './place.ts';

type Line = readonly Point[];

/** How far it is to a point, to the nearest part of a line, or to the edge of an area (0 from inside it). */
export function distanceToPlaceKm(from: Point, place: Place): number {
  if (!place.lines) return Math.max(0, distanceKm(from, place) - place.extentKm);
  let nearest = Infinity;
  for (const line of place.lines) {
    for (let at = 0; at < line.length; at++) {
      nearest = Math.min(nearest, distanceToSegmentKm(from, line[at], line[at + 1] ?? line[at]));
    }
  }
  return nearest;
}

/** On a flat map centred on `from`, which is true enough for the segments that are near it. */
function distanceToSegmentKm(from: Point, a: Point, b: Point): number {
  const narrowing = Math.cos(from.lat * RADIANS);
  const [x, y] = [eastward(from, a) * narrowing, a.lat - from.lat];
  const [dx, dy] = [eastward(a, b) * narrowing, b.lat - a.lat];
  const along = Math.min(1, Math.max(0, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
  return Math.sqrt((x + along * dx) ** 2 + (y + along * dy) ** 2) * KM_PER_DEGREE;
}

/** Degrees of longitude, the short way round. */
function eastward(from: Point, to: Point): number {
  return wrapped(to.lon - from.lon);
}

/** A circle that holds the lines, centred on the vertex nearest to the middle of them all. */
export function circleRoundLines(lines: readonly Line[]): Circle {
  const vertices = lines.flat();
  const middle = centre(vertices, () => 1);
  const { lat, lon } = vertices.reduce((a, b) => (distanceKm(middle, b) < distanceKm(middle, a) ? b : a));
  return { lat, lon, radiusKm: vertices.reduce((most, vertex) => Math.max(most, distanceKm({ lat, lon }, vertex)), 0) };
}

/** The share of an area's border that its circle holds. The rest is capes and panhandles. */
const BORDER_HELD = 0.9;

/** A circle that holds most of the largest of these rings: a country's mainland, without its far islands. */
export function circleRoundArea(rings: readonly Line[]): Circle {
  const { ring, middle } = rings.map(measure).reduce((a, b) => (b.area > a.area ? b : a));
  const distances = ring.map((vertex) => distanceKm(middle, vertex)).sort((a, b) => a - b);
  return { ...middle, radiusKm: distances[Math.floor(BORDER_HELD * (distances.length - 1))] };
}

/** A ring's area in square degrees at the equator, and its centroid, from a fan of triangles. */
function measure(ring: Line): { ring: Line; area: number; middle: Point } {
  const [apex] = ring;
  const triangles = ring.slice(1).map((b, at) => {
    const [ax, ay, bx, by] = [eastward(apex, ring[at]), ring[at].lat - apex.lat, eastward(apex, b), b.lat - apex.lat];
    return { lat: apex.lat + (ay + by) / 3, lon: apex.lon + (ax + bx) / 3, area: (ax * by - bx * ay) / 2 };
  });
  const area = triangles.reduce((sum, triangle) => sum + triangle.area, 0);
  const middle = area ? centre(triangles, (triangle) => triangle.area) : apex;
  return { ring, area: Math.abs(area) * Math.cos(middle.lat * RADIANS), middle };
}

function centre<P extends Point>(points: readonly P[], weightOf: (point: P) => number): Point {
  let [north, east, total] = [0, 0, 0];
  for (const point of points) {
    const weight = weightOf(point);
    north += weight * point.lat;
    east += weight * eastward(points[0], point);
    total += weight;
  }
  return { lat: north / total, lon: wrapped(points[0].lon + east / total) };
}
