/** What the output of `locate` and of `geoparse` have in common. */
import type { GazetteerRecord, Placement } from '../../geoparse/geocode/geoparsed.ts';
import type { Site } from '../model.ts';

export function pointOf({ lat, lon, radiusKm }: Pick<Placement, 'lat' | 'lon' | 'radiusKm'>): Site['point'] {
  return lat === null || lon === null || radiusKm === null ? undefined : { lat, lon, radiusKm };
}

/** As much of a record as a correction keeps. */
export function citationOf(record: Site['record']): Site['record'] {
  return record && { id: record.id, name: record.name, source: record.source };
}

export function describeRecord({ featureCode, country, population = 0, source }: Partial<GazetteerRecord>): string {
  return [featureCode, country, population > 0 && `${population} people`, source].filter(Boolean).join(', ');
}
