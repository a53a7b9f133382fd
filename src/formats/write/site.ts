/** The places in a run's results, in one shape for every export, whether or not they could be placed. */
import type { GazetteerRecord } from '../../geoparse/geocode/geoparsed.ts';
import type { LocatedPlace } from '../../geoparse/locate/located.ts';
import type { Document, Span } from '../../runtime/document.ts';
import type { Circle } from '../../runtime/spatial/sphere.ts';

/** An entry or sub-entry of a dictionary, or a place that texts mention. */
export interface Site {
  /** Unique in the run. */
  readonly id: string;
  readonly name: string;
  readonly position?: Circle;
  /** What placed it, in a word. */
  readonly how?: string;
  /** Why it is there, or why it is nowhere. */
  readonly reason?: string;
  readonly record?: GazetteerRecord;
  readonly variants: string[];
  readonly fields: LocatedPlace['fields'];
  /** The words that say where an entry lies. */
  readonly wording?: string;
  /** The document that describes it, or first mentions it. */
  readonly document: string;
  readonly mentions?: (Span & { readonly document: string; readonly text: string })[];
}

/** A stretch of a document that an export annotates: a phrase, a clue, or the name of a site. */
export interface Mark extends Span {
  readonly type: string;
  readonly site?: Site;
  readonly value?: unknown;
}

export interface Annotated {
  readonly document: Document;
  /** The sites that no earlier document had. Later ones may add to their mentions and variants. */
  readonly sites: readonly Site[];
  /** By start, the longer first. */
  readonly marks: readonly Mark[];
}

/** The id of a site's record in GeoNames or Wikidata, if it has one there. */
export function authorityOf({
  record,
}: Site): { authority: 'geonames' | 'wikidata'; key: string; uri: string } | undefined {
  const [, authority, key] = /^(geonames|wikidata):(Q?\d+)$/.exec(record?.id ?? '') ?? [];
  if (authority === 'geonames') return { authority, key, uri: `https://sws.geonames.org/${key}/` };
  return authority === 'wikidata' ? { authority, key, uri: `http://www.wikidata.org/entity/${key}` } : undefined;
}
