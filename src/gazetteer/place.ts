import type { Point } from '../runtime/spatial/sphere.ts';

export type { Circle } from '../runtime/spatial/sphere.ts';

/** GeoNames' classes: Administrative, Hydrographic, Landscape or area, Populated, Road, Spot, Terrain, Undersea, Vegetation. */
export type FeatureClass = 'A' | 'H' | 'L' | 'P' | 'R' | 'S' | 'T' | 'U' | 'V';

/** How far a source is trusted. Of two records of one place, that with the higher priority is kept. */
export const PRIORITY = { builtIn: 0, public: 1, own: 2, pinned: 3 } as const;

export interface Place extends Point {
  /** Such as `geonames:756135` or `stops.csv:Coot`. Compare places by this, not by identity. */
  readonly id: string;
  readonly name: string;
  readonly otherNames: readonly string[];
  readonly featureClass: FeatureClass;
  /** GeoNames' code (`PPL`, `PPLA2`, `ADM1`, `PCLI`, `STM`, `SEA`, `CONT`), or the kind that a user's file gives. */
  readonly featureCode: string;
  /** ISO 3166 code, or empty. */
  readonly country: string;
  /** 0 if unknown. */
  readonly population: number;
  /** `built-in`, a file's name, or a service's. */
  readonly source: string;
  /** One of `PRIORITY`. */
  readonly priority: number;
  /** The radius that holds most of a country, sea or other area, or all of a line. 0 for a point. */
  readonly extentKm: number;
  /** The course of a river or road, in one piece or more. The place's own point lies on it. */
  readonly lines?: readonly (readonly Point[])[];
}

/** A place as a source or a program gives it: a name and a point are enough. */
export type PlaceRecord = Point & Pick<Place, 'name'> & Partial<Omit<Place, 'source' | 'priority'>>;
