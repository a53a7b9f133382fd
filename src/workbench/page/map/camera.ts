/** Where the map looks. */
import { signal } from '@preact/signals';
import { median, quantile } from '../../../base/statistics.ts';
import { destination, distanceKm, type Point } from '../../../runtime/spatial/sphere.ts';
import { mentions, type Shown } from '../store.ts';
import { located, neighboursOf, stopsOf } from './company.ts';

/** What the map was last asked to bring into view. */
export const target = signal<readonly Point[]>([]);

export function lookAt(points: readonly Point[]): void {
  if (points.length > 0) target.value = points;
}

/** A namesake with less of a clue's belief than this may stay out of view. */
const NOTABLE_SHARE = 0.3;
/** So may an anchor or a neighbour that would shrink the place itself to a speck. */
const NEAR_KM = 60;
const NEAR_RADII = 8;
const LEAST_RADIUS_KM = 6;

/** What must be in view to understand a selection. */
export function pointsOfInterest(shown: Shown): Point[] {
  const { site, evidence, selection } = shown;
  if (!site) return located(stopsOf(selection));
  const anchors = evidence?.clues.flatMap(({ anchors }) => anchors.filter(({ share }) => share > NOTABLE_SHARE)) ?? [];
  const neighbours = located(neighboursOf(shown));
  const { point, gold } = site;
  if (!point) return [...anchors, ...neighbours, ...(evidence?.candidates.slice(0, 1) ?? []), ...(gold ? [gold] : [])];

  const reachKm = Math.max(NEAR_KM, NEAR_RADII * point.radiusKm);
  return [
    ...[0, 90, 180, 270].map((heading) => destination(point, heading, Math.max(LEAST_RADIUS_KM, point.radiusKm * 1.3))),
    ...anchors.filter((anchor) => distanceKm(point, anchor) < reachKm),
    ...neighbours.filter((neighbour) => distanceKm(point, neighbour) < NEAR_RADII * reachKm),
    ...(gold ? [gold] : []),
  ];
}

/** A site this many times further from the middle than most would leave them a speck. */
const STRAY = 3;

/** Where most of the mentions are. */
export function heartland(): Point[] {
  const points = mentions.value.flatMap(({ site }) => site.point ?? []);
  const middle = { lat: median(points.map(({ lat }) => lat)), lon: median(points.map(({ lon }) => lon)) };
  const distances = points.map((point) => distanceKm(middle, point));
  const reachKm = Math.max(NEAR_KM, STRAY * quantile(distances, 2 / 3));
  return points.filter((_, index) => distances[index] <= reachKm);
}
