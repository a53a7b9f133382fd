import { fold } from '../../gazetteer/names/fold.ts';
import type { Span } from '../../runtime/document.ts';
import type { Point } from '../../runtime/spatial/sphere.ts';
import type { TaggedDocument, TaggedMention } from './tagged.ts';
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

/** The decision that reaches a mention, and whether the user has set it apart from the others of its group. */
interface Ruling {
  readonly decision?: PlaceDecision;
  readonly apart: boolean;
}

/** A decision on the mention itself comes first, then one on its own spelling, then one on its group's; of equals, the last. */
export function decisionFinder(
  decisions: readonly PlaceDecision[],
  tagged: readonly TaggedDocument[],
): (document: string, mention: TaggedMention) => Ruling {
  const onMentions = decisions.filter((each) => each.only);
  const bySpelling = new Map(decisions.filter((each) => !each.only).map((each) => [fold(each.place), each]));
  const onSpelling = ({ text, name }: TaggedMention): PlaceDecision | undefined =>
    bySpelling.get(fold(text)) ?? bySpelling.get(fold(name));

  const byGroup = new Map<string, PlaceDecision>();
  for (const mention of decisions.length > 0 ? tagged.flatMap((each) => each.mentions) : []) {
    const decision = bySpelling.get(fold(mention.place)) ?? onSpelling(mention);
    if (decision) byGroup.set(mention.place, decision);
  }

  return (document, mention) => {
    const isMeant = (address: MentionAddress): boolean => isAt(address, document, mention);
    const own = onMentions.findLast(({ only }) => only?.some(isMeant));
    if (own) return { decision: own, apart: true };
    const decision = byGroup.has(mention.place) ? (onSpelling(mention) ?? byGroup.get(mention.place)) : undefined;
    return decision?.except?.some(isMeant) ? { apart: true } : { decision, apart: false };
  };
}

/** To overlap is enough, since new rules may find a mention a word longer or shorter. */
export function isAt(address: MentionAddress, document: string, { start, end }: Span): boolean {
  return address.start < end && start < address.end && address.document === document;
}
