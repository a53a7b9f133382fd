/** What `locate` says of an entry: a line of its output. */
import type { Span } from '../../runtime/document.ts';
import type { Clue } from '../../runtime/spatial/clues.ts';
import type { Factor } from '../../runtime/spatial/kernels.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import type { GazetteerRecord } from '../geocode/geoparsed.ts';

/** A place that a name in the text may mean. */
export interface Anchor extends Point, Pick<GazetteerRecord, 'id' | 'name' | 'source'> {
  /** How the names matched, for people. */
  readonly match: string;
  /** That it is the place meant, given all the clues. */
  readonly probability: number;
}

/**
 * - `used`: the answer agrees with it.
 * - `outvoted`: its anchor was found, but the other clues point elsewhere.
 * - `unresolved`: no gazetteer or table of units has its anchor.
 * - `repeated`: it counts through another clue with the same anchor.
 * - `ignored`: its anchor is the place itself, it is about something else, or its level says nothing of position.
 */
export type ClueStatus = 'used' | 'outvoted' | 'unresolved' | 'repeated' | 'ignored';

/** What became of a spatial clue. Other clues have none of this. */
export interface Contribution {
  readonly status?: ClueStatus;
  /** How much likelier it makes the answer than a place out of its reach, as a power of 2. */
  readonly bits?: number;
  /** The likeliest namesakes of its anchor, the likeliest first. */
  readonly anchors?: readonly Anchor[];
  /** With the option `kernels`. The product of an entry's factors is the probability of its position. */
  readonly factor?: Factor;
}

export type WeighedClue = Clue & Contribution;

/** Somewhere else that the place may be: another peak of the probability, or a namesake of the headword. */
export interface Rival extends Point {
  readonly probability: number;
  readonly record?: LocatedPlace['record'];
}

export type FieldValue = string | number | boolean;

/** An entry or a sub-entry. Its span is its stretch of the text. */
export interface LocatedPlace extends Span {
  readonly headword: string | null;
  /** A sub-entry's, as printed. */
  readonly number?: number;
  readonly lat: number | null;
  readonly lon: number | null;
  /** Holds 90% of the probability. */
  readonly radiusKm: number | null;
  /** What the answer rests on: a record of the place's own name, the clues alone, or the user's correction. */
  readonly basis?: 'gazetteer' | 'clues' | 'correction';
  /** That the answer is the right one, and not a rival. */
  readonly probability?: number;
  /** The record that the point was taken from. */
  readonly record?: GazetteerRecord & { readonly match?: string };
  /** Why it has no position. */
  readonly reason?: string;
  /** The likeliest first. */
  readonly rivals: readonly Rival[];
  readonly fields: Readonly<Record<string, FieldValue | readonly FieldValue[]>>;
  readonly clues: readonly WeighedClue[];
}

export interface LocatedEntry extends LocatedPlace {
  readonly id: string;
  /** Every sub-entry, if there are two or more. The line itself describes the first. */
  readonly parts?: readonly LocatedPlace[];
}
