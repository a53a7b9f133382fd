/** `geoparse`: rules find and group the mentions of places, and the geocoder puts each group on the map. */
import type { Gazetteer } from '../gazetteer/index.ts';
import type { Pack } from '../packs/index.ts';
import type { Document } from '../runtime/document.ts';
import type { PlaceDecision } from './geocode/decisions.ts';
import { type CandidateOptions, Geocoder, type RankingOptions } from './geocode/geocoder.ts';
import type { Geoparsed } from './geocode/geoparsed.ts';
import { type NameRuling, tag, type TagOptions } from './tag/index.ts';

export interface GeoparseOptions extends TagOptions, CandidateOptions, RankingOptions {}

/** The documents are one corpus, in the order of writing: what one says of a place counts in all. */
export async function geoparse(
  documents: readonly Document[],
  pack: Pack,
  gazetteer: Gazetteer,
  options: GeoparseOptions = {},
): Promise<Geoparsed> {
  return (await geocoderFor(documents, pack, gazetteer, options)).geocode(options);
}

/** All of `geoparse` that does not depend on the method. */
export function geocoderFor(
  documents: readonly Document[],
  pack: Pack,
  gazetteer: Gazetteer,
  options: GeoparseOptions,
): Promise<Geocoder> {
  const { names = [], decisions = [] } = options;
  const tagged = tag(documents, pack, gazetteer, { ...options, names: [...decisions.flatMap(rulingOf), ...names] });
  return Geocoder.of(tagged, pack, gazetteer, options);
}

/** A place that the user has ruled on stays a place, whatever becomes of the rule that found it. */
function rulingOf({ place, verdict, only }: PlaceDecision): NameRuling[] {
  return verdict === 'not-a-place' || only ? [] : [{ name: place, verdict: 'place', mayBeShared: true }];
}
