/** What a page shows, as plain JSON. A report carries it; the workbench asks its server for it. */
import type { TokenCount } from '../authoring/coverage/tokens.ts';
import type { Job } from '../formats/result.ts';
import type { Ruling } from '../corrections/schema.ts';
import type { Route, Trip } from '../geoparse/geocode/geoparsed.ts';
import type { Document, Span } from '../runtime/document.ts';
import type { Phrase, Value } from '../runtime/match/phrase.ts';
import type { Factor } from '../runtime/spatial/kernels.ts';
import type { Circle, Point } from '../runtime/spatial/sphere.ts';

/** The one host that a page may ask for anything, and only when the user turns the online map on. */
export const TILE_HOST = 'https://tile.openstreetmap.org';

/** What no rule or decision changes. */
export interface Corpus {
  readonly job: Job;
  readonly title: string;
  readonly documents: readonly Document[];
  /** Of rulec, the pack and the gazetteers, if they are recorded. */
  readonly versions?: string;
}

export interface Findings {
  readonly sites: readonly Site[];
  readonly coverage: TokenCount;
  readonly route?: Route;
  readonly trips?: readonly Trip[];
}

/** A dictionary's entry or sub-entry, or a place that texts mention. */
export interface Site {
  /** Unique in the corpus. */
  readonly key: string;
  readonly name: string;
  /** An entry's own, without the number that `name` gives a sub-entry. */
  readonly headword?: string;
  readonly point?: Circle;
  /** What placed it, in a word. */
  readonly how: string;
  /** From 0 to 1. */
  readonly confidence: number;
  /** What the user has decided of it. */
  readonly verdict?: Ruling['verdict'];
  /** The words that describe an entry, or every mention of a place. Never empty. */
  readonly occurrences: readonly Occurrence[];
  readonly record?: Ruling['record'];
  readonly gold?: Point;
}

export interface Occurrence extends Span {
  /** An index into the corpus's documents. */
  readonly document: number;
}

/** What the rules make of a document. */
export interface Reading {
  readonly phrases: readonly Phrase[];
  readonly coverage: TokenCount;
  /** Why there are no phrases, if the document was too costly. */
  readonly fault?: string;
}

/** A site and its evidence, as a job's output gives them. */
export interface Explained {
  readonly site: Site;
  readonly evidence: Evidence;
}

/** The true position of a site, if it is known. */
export type Gold = (site: Site, documents: readonly Document[]) => Point | undefined;

/** Why a site is where it is. */
export interface Evidence {
  readonly reason: string;
  /** Best first. */
  readonly candidates: readonly Candidate[];
  readonly clues: readonly ShownClue[];
  readonly fields: Readonly<Record<string, Value>>;
}

/** Where else the site might be: a namesake in the gazetteer, or another peak of the probability. */
export interface Candidate extends Point {
  readonly name: string;
  readonly score: number;
  readonly note: string;
  readonly radiusKm?: number;
  readonly record?: Ruling['record'];
}

export interface ShownClue extends Span {
  readonly type: string;
  readonly rule: string;
  /** What it was taken to say, or why it was not used. */
  readonly note: string;
  readonly factor?: Factor;
  /** The places that it may be measured from, and how much of the belief each has. */
  readonly anchors: readonly (Point & { readonly name: string; readonly share: number })[];
}

/** The gazetteer round the sites, for the base map. */
export interface Surroundings {
  /** The largest first. */
  readonly towns: readonly (readonly [name: string, lat: number, lon: number, population: number])[];
  readonly rivers: [lat: number, lon: number][][];
}

/** Where a page gets what it needs only for the selection. */
export interface Source {
  reading(document: number): Promise<Reading>;
  evidence(site: string): Promise<Evidence>;
}

/** What a report reads as it opens. Its readings, by document, and its evidence, by site, stay packed until wanted. */
export interface Cargo {
  readonly corpus: Corpus;
  readonly findings: Findings;
  readonly surroundings: Surroundings;
}

export type Shelf = 'readings' | 'evidence';

/** How many of a shelf's items are packed together. */
export const BLOCK_SIZE = 50;
