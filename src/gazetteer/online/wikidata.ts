/** Wikidata: one call finds items by name, and a second fetches their coordinates. */
import { Fault } from '../../fault.ts';
import type { PlaceRecord } from '../place.ts';
import { Client, type Refusal } from './http.ts';
import { pointFrom, RESULTS_WANTED, type Service, type ServiceOptions } from './service.ts';

interface Reply {
  readonly error?: { readonly code?: string; readonly info?: string };
  readonly search?: readonly Item[];
  readonly entities?: Partial<Record<string, { readonly claims?: Claims }>>;
}

interface Item {
  readonly id: string;
  readonly label?: string;
  readonly match?: { readonly text?: string };
}

interface Claims {
  /** Coordinates. */
  readonly P625?: readonly Statement<{ latitude?: number | string; longitude?: number | string; globe?: string }>[];
  /** Population. */
  readonly P1082?: readonly Statement<{ amount?: string }>[];
}

interface Statement<Value> {
  readonly rank?: string;
  readonly mainsnak?: { readonly datavalue?: { readonly value: Value } };
}

const EARTH = 'http://www.wikidata.org/entity/Q2';
/** Wikimedia allows 200 requests a minute to a client that says who runs it. */
const LEAST_INTERVAL_MS = 300;
/** Batch work yields when the servers lag by this much, and waits as long. */
const MOST_LAG_SECONDS = 5;

export function wikidata({ contact = process.env.RULEC_CONTACT, language = 'en' }: ServiceOptions): Service {
  if (!contact?.trim()) throw new Fault('Wikidata needs a way to reach you; set RULEC_CONTACT to your e-mail address');
  const address = process.env.RULEC_WIKIDATA_URL || 'https://www.wikidata.org/w/api.php';
  const client = new Client<Reply>({ name: 'Wikidata', contact, leastIntervalMs: LEAST_INTERVAL_MS, refusal });
  const call = (action: string, parameters: Record<string, string>): Promise<Reply> =>
    client.get(address, { action, format: 'json', maxlag: String(MOST_LAG_SECONDS), ...parameters });
  return {
    settings: [address, language],
    async search(name) {
      const { search: items } = await call('wbsearchentities', {
        search: name,
        language,
        limit: String(RESULTS_WANTED),
      });
      if (items?.length === 0) return [];
      const { entities } = items
        ? await call('wbgetentities', { ids: items.map((item) => item.id).join('|'), props: 'claims' })
        : {};
      if (!items || !entities) throw new Fault('Wikidata answered with neither results nor an error');
      return items.flatMap((item) => recordOf(item, entities[item.id]?.claims ?? {}));
    },
  };
}

function refusal({ error }: Reply): Refusal | undefined {
  if (error?.code === 'maxlag') return { retry: true, leastSeconds: MOST_LAG_SECONDS };
  if (error?.code === 'ratelimited') return { retry: true };
  return error && { retry: false, reason: error.info ?? `error ${error.code}` };
}

function recordOf({ id, label, match }: Item, claims: Claims): PlaceRecord[] {
  const position = bestValues(claims.P625).findLast((value) => value.globe === EARTH);
  const point = pointFrom(position?.latitude, position?.longitude);
  const [name, ...otherNames] = new Set([label, match?.text].flatMap((text) => text || []));
  if (!name || !point) return [];
  return [
    {
      id: `wikidata:${id}`,
      name,
      otherNames,
      ...point,
      population: Number(bestValues(claims.P1082).at(-1)?.amount) || 0,
    },
  ];
}

/** The preferred values, or else the normal ones; never the deprecated. The latest come last. */
function bestValues<Value>(statements: readonly Statement<Value>[] = []): Value[] {
  const ranked = (rank: string): Value[] =>
    statements.flatMap(({ rank: own, mainsnak }) =>
      own === rank && mainsnak?.datavalue ? [mainsnak.datavalue.value] : [],
    );
  const preferred = ranked('preferred');
  return preferred.length > 0 ? preferred : ranked('normal');
}
