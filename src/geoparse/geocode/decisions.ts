import type { Span } from '../../runtime/document.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import type { GazetteerRecord } from './geoparsed.ts';

/** A mention, by its document's id and its span. */
export interface MentionAddress extends Span {
  readonly document: string;
}

/** Accepting a place, picking another candidate and dragging the point are all pins: no gazetteer can move them. */
export type Verdict =
  | (Point & { readonly verdict: 'pin'; readonly radiusKm?: number; readonly record?: GazetteerRecord })
  | { readonly verdict: 'unknown' | 'not-a-place' };

/** A user's ruling on a place. It reaches every mention of the place, in any spelling. */
export type PlaceDecision = Verdict & {
  /** Any spelling of it; letter case does not matter. */
  readonly place: string;
  /** These mentions are left to another decision, or are geocoded as a place apart. */
  readonly except?: readonly MentionAddress[];
  /** If given, it reaches these mentions alone, which become a place apart. */
  readonly only?: readonly MentionAddress[];
};
