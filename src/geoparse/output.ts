/** How a place goes into a line of output. */
import type { Place } from '../gazetteer/place.ts';
import type { GazetteerRecord } from './geocode/geoparsed.ts';

export function recordOf({ id, name, source, featureClass, featureCode, country, population }: Place): GazetteerRecord {
  return { id, name, source, featureClass, featureCode, country, population };
}
