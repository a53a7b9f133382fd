/** What `geoparse` gives: plain JSON, with all that an export needs and a page needs to explain it. */
import type { Place } from '../../gazetteer/place.ts';
import type { Span } from '../../runtime/document.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';

export const METHODS = ['itinerary', 'cluster-rank', 'population', 'random'] as const;
export type Method = (typeof METHODS)[number];

export interface Geoparsed {
  /** In input order. Each is one line of output. */
  readonly documents: readonly GeoparsedDocument[];
  /** In order of first mention. */
  readonly places: readonly GeocodedPlace[];
  /** Absent unless two of the pack's stops are in the gazetteer. */
  readonly route?: Route;
  readonly trips: readonly Trip[];
}

export interface GeoparsedDocument {
  readonly id: string;
  readonly mentions: readonly GeocodedMention[];
}

/**
 * What put a place where it is.
 * - `pinned`: the user's decision.
 * - `gazetteer`: the best candidate.
 * - `itinerary`: travel times along the route.
 * - `relation`: "above X", "south of X" or "it, X".
 * - `interpolated`: the places mentioned before and after it.
 * - `unknown`: the user decided that it cannot be placed.
 * - `unresolved`: nothing.
 */
export type How = 'pinned' | 'gazetteer' | 'itinerary' | 'relation' | 'interpolated' | 'unknown' | 'unresolved';

/** The three numbers are null together. */
export interface Placement {
  readonly lat: number | null;
  readonly lon: number | null;
  /** Meant to hold the place nine times in ten. */
  readonly radiusKm: number | null;
  readonly how: How;
  /** For people: why it is there, or why it is nowhere. */
  readonly reason: string;
  /** The record chosen, if any: its id, its main name and the gazetteer that it is from. */
  readonly record?: GazetteerRecord;
}

export type GazetteerRecord = Pick<
  Place,
  'id' | 'name' | 'source' | 'featureClass' | 'featureCode' | 'country' | 'population'
>;

export interface GeocodedMention extends Span, Placement {
  readonly text: string;
  /** The `name` of its place. */
  readonly place: string;
  /** If the text uses it as an anchor ("south of X", "two miles below X"), what it says. The point is still X's. */
  readonly offset?: Pick<Clue<'offset'>, 'km' | 'azimuth' | 'stream'>;
}

/** All the mentions of one place, however spelt. */
export interface GeocodedPlace extends Placement {
  /** Unique in the corpus. */
  readonly name: string;
  readonly spellings: readonly string[];
  /** A generic term that the text gives it, such as river. */
  readonly kind?: string;
  readonly mentions: number;
  /** From 0 to 1; what is lowest is most worth a review. */
  readonly confidence: number;
  /** Best first. */
  readonly candidates: readonly ScoredCandidate[];
  /** How far along the route it lies, if travellers pass it. */
  readonly routeKm?: number;
}

/** The ways to make other names to look up (Zhou, Cole and Chen, Table 2). */
export const CONSTRUCTIONS = ['long', 'close', 'consecutive', 'translated', 'engnorm'] as const;
export type Construction = (typeof CONSTRUCTIONS)[number];

export interface ScoredCandidate extends GazetteerRecord, Point {
  /** Its share of the belief by the default method; the linear score by `cluster-rank`. */
  readonly score: number;
  /** The terms that the score comes from. */
  readonly features: Readonly<Record<string, number>>;
  /** The name looked up, and the constructions that found the record: none if the text's own spelling did. */
  readonly query: string;
  readonly constructions: readonly Construction[];
  /** For people: the rule by which the names match. */
  readonly reason: string;
}

export interface Route {
  /** The gazetteer's lines that it follows. Elsewhere it runs straight from stop to stop. */
  readonly follows: readonly string[];
  readonly line: readonly Point[];
  /** The pack's stops that the gazetteer has, in order. */
  readonly stops: readonly (Point & { readonly name: string; readonly routeKm: number })[];
}

/** An unbroken journey in one direction. */
export interface Trip {
  /** `forward` is the order of the pack's stops. Absent unless it passes two of them. */
  readonly direction?: 'forward' | 'back';
  readonly steps: readonly TripStep[];
}

export interface TripStep extends Span {
  readonly document: string;
  /** A place's `name`. */
  readonly place: string;
  readonly event: string;
  /** Under way since the trip's first step, halts left out. Absent if the trip tells no time. */
  readonly hours?: number;
}
