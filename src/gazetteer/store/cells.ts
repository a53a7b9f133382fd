/**
 * Cells of a tenth of a degree, numbered eastwards along each band of latitude. With places sorted by cell, those in
 * a circle are a few runs of neighbouring rows, which a search scans without a tree to walk or a list to build.
 */
import { KM_PER_DEGREE, RADIANS } from '../../runtime/spatial/sphere.ts';
import type { Circle } from '../place.ts';

const CELLS_PER_DEGREE = 10;
const CELLS_PER_BAND = 360 * CELLS_PER_DEGREE + 1;

/** From the first number up to, but not including, the second. */
export type Run = readonly [from: number, to: number];

const bandOf = (lat: number): number => Math.floor((lat + 90) * CELLS_PER_DEGREE);
const stepOf = (lon: number): number => Math.floor((lon + 180) * CELLS_PER_DEGREE);

export function cellOf(lat: number, lon: number): number {
  return bandOf(lat) * CELLS_PER_BAND + stepOf(lon);
}

/** One run of cells: the whole bands that the circle reaches into. */
export function bandsCovering({ lat, radiusKm }: Circle): Run {
  const degrees = radiusKm / KM_PER_DEGREE;
  const [first, last] = [bandOf(Math.max(-90, lat - degrees)), bandOf(Math.min(90, lat + degrees))];
  return [first * CELLS_PER_BAND, (last + 1) * CELLS_PER_BAND];
}

/** Runs of cells that cover the circle, and somewhat more. */
export function cellsCovering(circle: Circle): Run[] {
  const degrees = circle.radiusKm / KM_PER_DEGREE;
  const spans = longitudeSpans(circle, degrees);
  const runs: Run[] = [];
  const lastBand = bandOf(Math.min(90, circle.lat + degrees));
  for (let band = bandOf(Math.max(-90, circle.lat - degrees)); band <= lastBand; band++) {
    const first = band * CELLS_PER_BAND;
    for (const [west, east] of spans) runs.push([first + stepOf(west), first + stepOf(east) + 1]);
  }
  return runs;
}

/** Two spans where the circle crosses the antimeridian; all longitudes where it holds a pole. */
function longitudeSpans({ lat, lon }: Circle, degrees: number): [west: number, east: number][] {
  if (Math.abs(lat) + degrees >= 90) return [[-180, 180]];
  const reach = Math.asin(Math.sin(degrees * RADIANS) / Math.cos(lat * RADIANS)) / RADIANS;
  const [west, east] = [lon - reach, lon + reach];
  const spans: [number, number][] = [[Math.max(-180, west), Math.min(180, east)]];
  if (west <= -180) spans.push([west + 360, 180]);
  if (east >= 180) spans.push([-180, east - 360]);
  return spans;
}
