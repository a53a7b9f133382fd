import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { lookUpOnline } from '../../../src/gazetteer/index.ts';
import { mockServer, scratch } from '../scratch.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn() }));
const longestWaitSeconds = () => Math.round(Math.max(...sleep.mock.calls.map(([ms]) => ms)) / 1000);

beforeEach(() => {
  sleep.mockClear();
  scratch();
});

describe('GeoNames', () => {
  const options = { services: ['geonames'], geonamesUser: 'ada' };
  const basra = {
    body: { geonames: [{ geonameId: 9, name: 'Basra', lat: '30.5', lng: '47.8', fcl: 'P', fcode: 'PPLA' }] },
  };
  const error = (value, status) => ({ status, body: { status: { value, message: `message ${value}` } } });

  test('is asked once for a name, which is sent as it is', async () => {
    const requests = await mockServer(() => basra);
    const name = 'Baṣra & username=x';
    await lookUpOnline([name, name], options);
    const found = await lookUpOnline([name], options);
    expect(found.get(name)).toMatchObject([{ id: 'geonames:9', lat: 30.5, lon: 47.8, source: 'geonames' }]);
    expect(requests.map(({ query }) => query)).toEqual([{ name, maxRows: '10', username: 'ada' }]);
  });

  test('"no result" is an answer, and is cached', async () => {
    const requests = await mockServer(() => error(15));
    await lookUpOnline(['Zzyqra'], options);
    expect((await lookUpOnline(['Zzyqra'], options)).get('Zzyqra')).toEqual([]);
    expect(requests).toHaveLength(1);
  });

  test.each([error(13), error(22), { status: 503 }])('is asked again when busy (%#)', async (busy) => {
    await mockServer((_, number) => (number < 2 ? busy : basra));
    expect((await lookUpOnline(['Basra'], options)).get('Basra')).toHaveLength(1);
    expect(longestWaitSeconds()).toBe(2);
  });

  test.each([
    [error(10, 401), /refused: message 10/],
    [error(18), /refused: message 18/],
    [{ body: '<html>' }, /other than JSON/],
    [{ body: {} }, /neither results nor an error/],
    [{ status: 429, headers: { 'Retry-After': '3600' } }, /try again in 60 minutes/],
  ])('a refusal stops the search and is not cached (%#)', async (refusal, message) => {
    await mockServer((_, number) => (number === 0 ? refusal : basra));
    await expect(lookUpOnline(['Basra'], options)).rejects.toThrow(message);
    expect((await lookUpOnline(['Basra'], options)).get('Basra')).toHaveLength(1);
  });

  test('a spent quota keeps what was found, and ends the asking', async () => {
    const requests = await mockServer((_, number) => (number === 0 ? basra : error(19)));
    const onFault = vi.fn();
    const found = await lookUpOnline(['a', 'b', 'c'], { ...options, onFault });
    expect([...found.values()].map((places) => places.length)).toEqual([1, 0, 0]);
    expect(onFault).toHaveBeenCalledOnce();
    expect(requests).toHaveLength(2);
  });
});

describe('Wikidata', () => {
  const options = { services: ['wikidata'], contact: 'żaneta@example.org', language: 'pl' };
  const at = (latitude, rank = 'normal', globe = 'Q2') => ({
    rank,
    mainsnak: { datavalue: { value: { latitude, longitude: '20', globe: `http://www.wikidata.org/entity/${globe}` } } },
  });
  const positions = {
    Q1: [at(1, 'preferred'), at(2)],
    Q2: [at(3), at(4, 'deprecated'), { rank: 'normal', mainsnak: { snaktype: 'somevalue' } }],
    Q3: [at(5, 'normal', 'Q405')],
    Q4: undefined,
  };
  const answer = (url) => ({
    body: url.searchParams.has('ids')
      ? { entities: Object.fromEntries(Object.entries(positions).map(([id, P625]) => [id, { claims: { P625 } }])) }
      : { search: Object.keys(positions).map((id) => ({ id, label: 'Wola' })) },
  });

  test('gives the best position on Earth of each item, and is told who asks', async () => {
    const requests = await mockServer(answer);
    const found = await lookUpOnline(['Wola'], options);
    expect(found.get('Wola')).toMatchObject([
      { id: 'wikidata:Q1', lat: 1, lon: 20 },
      { id: 'wikidata:Q2', lat: 3 },
    ]);
    expect(requests[0].query).toMatchObject({ search: 'Wola', language: 'pl', maxlag: '5' });
    expect(requests[0].headers['user-agent']).toMatch(/^rulec\/\S+ \(%C5%BCaneta@example\.org\) node\//);
    expect(requests[0].headers['accept-encoding']).toContain('gzip');
  });

  test.each([
    [{ status: 429, headers: { 'Retry-After': '2' } }, 2],
    [{ body: { error: { code: 'maxlag' } }, headers: { 'Retry-After': '1' } }, 5],
    [{ body: { error: { code: 'ratelimited' } } }, 1],
  ])('is left alone for as long as it asks (%#)', async (busy, seconds) => {
    await mockServer((url, number) => (number === 0 ? busy : answer(url)));
    expect((await lookUpOnline(['Wola'], options)).get('Wola')).toHaveLength(2);
    expect(longestWaitSeconds()).toBe(seconds);
  });

  test('throttling is never cached as "not found" (case 32)', async () => {
    await mockServer((url, number) => (number < 5 ? { status: 429 } : answer(url)));
    await expect(lookUpOnline(['Wola'], options)).rejects.toThrow(/still busy/);
    expect((await lookUpOnline(['Wola'], options)).get('Wola')).toHaveLength(2);
  });
});

test('no service is asked until each has the account or contact that it needs', async () => {
  const requests = await mockServer(() => ({}));
  const services = ['geonames', 'wikidata'];
  await expect(lookUpOnline(['a'], { services, geonamesUser: '' })).rejects.toThrow(/RULEC_GEONAMES_USER/);
  await expect(lookUpOnline(['a'], { services, geonamesUser: 'ada', contact: '' })).rejects.toThrow(/RULEC_CONTACT/);
  expect(requests).toEqual([]);
});
