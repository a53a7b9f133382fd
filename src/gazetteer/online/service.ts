import type { Point } from '../../runtime/spatial/sphere.ts';
import type { PlaceRecord } from '../place.ts';

export interface ServiceOptions {
  /** The GeoNames account whose quota is used. The default is `$RULEC_GEONAMES_USER`. */
  readonly geonamesUser?: string;
  /** Your e-mail address or page, which Wikidata requires. The default is `$RULEC_CONTACT`. */
  readonly contact?: string;
  /** The language of the names, for Wikidata. The default is `en`. */
  readonly language?: string;
}

export interface Service {
  /** Everything, besides the name, on which an answer depends. */
  readonly settings: readonly string[];
  /** The best few places of this name. Throws a `Fault` unless the service has truly answered. */
  search(name: string): Promise<PlaceRecord[]>;
}

export const RESULTS_WANTED = 10;

/** Services send degrees as numbers or as strings. */
export function pointFrom(latitude?: number | string, longitude?: number | string): Point | undefined {
  const [lat, lon] = [parseFloat(String(latitude)), parseFloat(String(longitude))];
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : undefined;
}
