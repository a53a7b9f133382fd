/** The shape of `corrections.yaml`. The build turns these types, with their comments, into its JSON Schema. */

export const CORRECTIONS_FORMAT = 1;

/** What a user decided. */
export interface Ruling {
  /** `pin` fixes the point; `unknown` is a place that cannot be found. */
  readonly verdict: 'pin' | 'unknown' | 'not-a-place';
  /**
   * @minimum -90
   * @maximum 90
   */
  readonly lat?: number;
  /**
   * @minimum -180
   * @maximum 180
   */
  readonly lon?: number;
  /** @exclusiveMinimum 0 */
  readonly radiusKm?: number;
  /** The gazetteer's record that the point was taken from. */
  readonly record?: { readonly id: string; readonly name: string; readonly source: string };
  /** For people. */
  readonly note?: string;
}

/** A ruling on a dictionary's entry or sub-entry. */
export interface EntryCorrection extends Ruling {
  readonly id: string | number;
  /** Its headword. A pin that has one is an anchor for other entries. */
  readonly name?: string;
  /** The words that it starts with. They tell its sub-entries apart, and show that the id still means this entry. */
  readonly text?: string;
}

/** Mentions by their words, which outlast an edit that shifts offsets. */
export interface Quote {
  readonly document: string | number;
  readonly before?: string;
  /** @pattern \S */
  readonly text: string;
  readonly after?: string;
}

/** A ruling on a place that texts mention. It reaches every mention, in any spelling. */
export interface PlaceCorrection extends Ruling {
  /**
   * Any spelling of it.
   * @pattern \S
   */
  readonly place: string;
  /** The mentions that it does not reach. */
  readonly except?: readonly Quote[];
  /** The only mentions that it reaches. */
  readonly only?: readonly Quote[];
}

/** Decisions that overrule rulec. Of two on the same thing, the later holds. */
export interface CorrectionsFile {
  /** The version of this file's format. */
  readonly version: 1;
  /** For `rulec locate`. */
  readonly entries?: readonly EntryCorrection[] | null;
  /** For `rulec geoparse`. */
  readonly places?: readonly PlaceCorrection[] | null;
}
