/** Looks names up in web services. Nothing here runs unless a user asks for it. */
import { Fault } from '../../fault.ts';
import { type Place, type PlaceRecord, PRIORITY } from '../place.ts';
import { CacheEntry } from '../store/cache.ts';
import { geonames } from './geonames.ts';
import type { Service, ServiceOptions } from './service.ts';
import { wikidata } from './wikidata.ts';

const SERVICES = { geonames, wikidata };
export type ServiceName = keyof typeof SERVICES;

export interface LookUpOptions extends ServiceOptions {
  readonly services: readonly ServiceName[];
  /**
   * Hears that a service has stopped answering, say for a spent quota; from then on only its cached answers are used.
   * By default the fault is thrown. Either way, a later run asks only for what is still missing.
   */
  readonly onFault?: (fault: Fault) => void;
}

/** For each name, what the services found, in their own order. Answers are cached on disk; errors never are. */
export async function lookUpOnline(names: Iterable<string>, options: LookUpOptions): Promise<Map<string, Place[]>> {
  const services = options.services.map((source) => ({ source, service: SERVICES[source](options) }));
  const found = new Map([...names].map((name): [string, Place[]] => [name, []]));
  for (const { source, service } of services) {
    const ask = asker(service, options.onFault);
    for (const [name, places] of found) places.push(...(await ask(name)).map((record) => placeOf(record, source)));
  }
  return found;
}

function asker(service: Service, onFault: LookUpOptions['onFault']): (name: string) => Promise<PlaceRecord[]> {
  let stopped = false;
  return async (written) => {
    const name = written.normalize().trim();
    const entry = new CacheEntry<{ records: PlaceRecord[] }>('online', service.settings, name);
    const known = entry.read();
    if (known || stopped || !name) return known?.records ?? [];
    try {
      return entry.write({ records: await service.search(name) }).records;
    } catch (error) {
      if (!(error instanceof Fault && onFault)) throw error;
      onFault(error);
      stopped = true;
      return [];
    }
  };
}

function placeOf(record: PlaceRecord, source: string): Place {
  const { id = '', otherNames = [], featureClass = 'P', featureCode = '', country = '', population = 0 } = record;
  return {
    ...record,
    id,
    otherNames,
    featureClass,
    featureCode,
    country,
    population,
    source,
    priority: PRIORITY.public,
    extentKm: 0,
  };
}
