/** What a method decides about one toponym. */
import { rounded } from '../../base/statistics.ts';
import type { Place } from '../../gazetteer/index.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import { recordOf } from '../output.ts';
import type { Candidate } from './candidates.ts';
import type { Toponym } from './corpus.ts';
import type { How, Placement, ScoredCandidate } from './geoparsed.ts';

export interface Resolution {
  readonly placement: Placement;
  readonly confidence: number;
  readonly candidates: readonly ScoredCandidate[];
  readonly routeKm?: number;
}

export type Resolutions = ReadonlyMap<Toponym, Resolution>;

/** A village, with the error of a gazetteer's point for it. */
const LEAST_RADIUS_KM = 2;
/** People to a square kilometre of town. */
const TOWN_DENSITY = 8000;
/** For the areas whose gazetteer gives only a point. */
const USUAL_RADII_KM: Readonly<Record<string, number>> = {
  CONT: 3000,
  OCN: 3000,
  SEA: 500,
  PCLI: 500,
  RGN: 200,
  ADM1: 100,
  ADM2: 30,
  ADM3: 10,
};

/** The radius that holds the place itself. */
export function extentOf({ extentKm, featureCode, population }: Place): number {
  if (extentKm > 0) return extentKm;
  if (Object.hasOwn(USUAL_RADII_KM, featureCode)) return USUAL_RADII_KM[featureCode];
  return LEAST_RADIUS_KM + Math.sqrt(population / TOWN_DENSITY / Math.PI);
}

export function placeAt(point: Point, radiusKm: number, how: How, reason: string): Placement {
  return { lat: rounded(point.lat, 5), lon: rounded(point.lon, 5), radiusKm: rounded(radiusKm, 1), how, reason };
}

export function placeAtRecord({ place, reason, query }: Candidate, radiusKm = extentOf(place)): Placement {
  return { ...placeAt(place, radiusKm, 'gazetteer', `"${query}": ${reason}`), record: recordOf(place) };
}

export function nowhere(reason: string, how: How = 'unresolved'): Placement {
  return { lat: null, lon: null, radiusKm: null, how, reason };
}

/** Where the user has put a toponym, whatever the method thinks. */
export function decided({ decision }: Toponym): Placement | undefined {
  if (decision?.verdict !== 'pin') return decision && nowhere('marked as unknown', 'unknown');
  const { lat, lon, radiusKm = LEAST_RADIUS_KM, record } = decision;
  return { lat, lon, radiusKm, how: 'pinned', reason: 'pinned', ...(record && { record }) };
}

export function scored(
  candidate: Candidate,
  score: number,
  features: Readonly<Record<string, number>>,
): ScoredCandidate {
  const { place, query, constructions, reason } = candidate;
  return { ...recordOf(place), lat: place.lat, lon: place.lon, score, features, query, constructions, reason };
}
