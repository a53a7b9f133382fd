/** What `geoparse` found, as the page shows it. */
import type { GeocodedPlace, Geoparsed, ScoredCandidate } from '../../geoparse/geocode/geoparsed.ts';
import { circleOf } from '../../runtime/spatial/sphere.ts';
import type { Candidate, Explained, Occurrence, Site } from '../model.ts';
import { citationOf, describeRecord } from './records.ts';

const VERDICTS: Partial<Record<GeocodedPlace['how'], Site['verdict']>> = { pinned: 'pin', unknown: 'unknown' };

export function explainPlaces({ documents, places }: Geoparsed): Explained[] {
  const occurrences = new Map(places.map(({ name }): [string, Occurrence[]] => [name, []]));
  documents.forEach(({ mentions }, document) => {
    for (const { place, start, end } of mentions) occurrences.get(place)?.push({ document, start, end });
  });
  return places.map((place) => {
    const { name, how, confidence, record, reason, candidates, spellings, kind, routeKm } = place;
    const fields = {
      spellings,
      ...(kind && { kind }),
      ...(routeKm !== undefined && { 'km along the route': routeKm }),
    };
    return {
      site: {
        key: name,
        name,
        point: circleOf(place),
        how,
        confidence,
        verdict: VERDICTS[how],
        occurrences: occurrences.get(name) ?? [],
        record: citationOf(record),
      },
      evidence: { reason, candidates: candidates.map(candidateOf), clues: [], fields },
    };
  });
}

function candidateOf(candidate: ScoredCandidate): Candidate {
  const { name, lat, lon, score, reason, features } = candidate;
  const terms = Object.entries(features).map(([feature, value]) => `${feature} ${value}`);
  const note = [reason, describeRecord(candidate), terms.join(', ')].filter(Boolean).join(' · ');
  return { name, lat, lon, score, note, record: citationOf(candidate) };
}
