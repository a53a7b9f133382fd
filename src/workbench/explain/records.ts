/** What the output of `locate` and of `geoparse` have in common. */
import type { GazetteerRecord } from '../../geoparse/geocode/geoparsed.ts';
import type { Site } from '../model.ts';

/** As much of a record as a correction keeps. */
export function citationOf(record: Site['record']): Site['record'] {
  return record && { id: record.id, name: record.name, source: record.source };
}

export function describeRecord({ featureCode, country, population = 0, source }: Partial<GazetteerRecord>): string {
  return [featureCode, country, population > 0 && `${population} people`, source].filter(Boolean).join(', ');
}
