/** GeoNames' search service. */
import { Fault } from '../../fault.ts';
import { featureClassOf } from '../kinds.ts';
import type { PlaceRecord } from '../place.ts';
import { GEONAMES_ID } from '../sources/geonames.ts';
import { Client, type Refusal } from './http.ts';
import { pointFrom, RESULTS_WANTED, type Service, type ServiceOptions } from './service.ts';

interface Reply {
  readonly status?: { readonly value?: number; readonly message?: string };
  readonly geonames?: readonly Result[];
}

interface Result {
  readonly geonameId: number;
  readonly name?: string;
  readonly toponymName?: string;
  readonly lat?: string;
  readonly lng?: string;
  readonly fcl?: string;
  readonly fcode?: string;
  readonly countryCode?: string;
  readonly population?: number;
}

const STATUS = { databaseTimeout: 13, noResult: 15, overloaded: 22 };

export function geonames({ geonamesUser = process.env.RULEC_GEONAMES_USER }: ServiceOptions): Service {
  if (!geonamesUser) throw new Fault('GeoNames needs the name of your account there; set RULEC_GEONAMES_USER');
  const address = process.env.RULEC_GEONAMES_URL || 'https://secure.geonames.org/searchJSON';
  const client = new Client<Reply>({ name: 'GeoNames', leastIntervalMs: 0, refusal });
  return {
    settings: [address],
    async search(name) {
      const reply = await client.get(address, { name, maxRows: String(RESULTS_WANTED), username: geonamesUser });
      if (reply.status) return [];
      if (!Array.isArray(reply.geonames)) throw new Fault('GeoNames answered with neither results nor an error');
      return reply.geonames.flatMap(recordOf);
    },
  };
}

function refusal({ status }: Reply): Refusal | undefined {
  if (status?.value === STATUS.noResult) return undefined;
  if (status?.value === STATUS.databaseTimeout || status?.value === STATUS.overloaded) return { retry: true };
  return status && { retry: false, reason: status.message ?? `error ${status.value}` };
}

function recordOf(result: Result): PlaceRecord[] {
  const { geonameId, name, toponymName, fcl = '', fcode, countryCode, population } = result;
  const point = pointFrom(result.lat, result.lng);
  if (!name || !point) return [];
  const otherNames = toponymName && toponymName !== name ? [toponymName] : [];
  const featureClass = featureClassOf(fcl);
  return [
    {
      id: GEONAMES_ID + geonameId,
      name,
      otherNames,
      ...point,
      featureClass,
      featureCode: fcode,
      country: countryCode,
      population,
    },
  ];
}
