import { describe, expect, test } from 'vitest';
import { gazetteerOf } from '../../../src/gazetteer/index.ts';
import { Geocoder } from '../../../src/geoparse/geocode/geocoder.ts';
import { distanceKm } from '../../../src/runtime/spatial/sphere.ts';
import { BEND, DOWN, gazetteer, pack, RIVER, tagged, TOWNS, UP } from './river.ts';

async function geocode(days, options = {}, places = gazetteer) {
  const result = (await Geocoder.of(tagged(days), pack, places, options)).geocode(options);
  return { ...result, place: (name) => result.places.find((place) => place.name === name) };
}

describe('the itinerary', () => {
  test('places what no gazetteer lists on the river, from trips both ways', async () => {
    const { place, route, trips } = await geocode([DOWN, UP]);
    expect(route.follows).toEqual(['Meander']);
    expect(trips.map((trip) => trip.direction)).toEqual(['forward', 'back']);
    expect(place('Oxbow').how).toBe('itinerary');
    expect(distanceKm(place('Oxbow'), BEND)).toBeLessThan(2);
    expect(place('Oxbow').radiusKm).toBeLessThan(15);
  });

  test('runs straight between the stops without a line, and widens the radius', async () => {
    const [river, straight] = await Promise.all(
      [gazetteer, gazetteerOf(TOWNS)].map((each) => geocode([DOWN, UP], {}, each)),
    );
    expect(straight.route.follows).toEqual([]);
    expect(straight.place('Oxbow').lat).toBeCloseTo(10);
    expect(straight.place('Oxbow').radiusKm).toBeGreaterThan(river.place('Oxbow').radiusKm);
  });

  test('rejects a larger namesake that the times rule out, and takes a hamlet that they bear out', async () => {
    const town = { name: 'Oxbow', lat: 10, lon: 21.8, population: 20_000 };
    const hamlet = { id: 'hamlet', name: 'Oxbow', lat: BEND.lat + 0.01, lon: BEND.lon };
    const found = async (...more) =>
      (await geocode([DOWN, UP], {}, gazetteerOf([...TOWNS, RIVER, ...more]))).place('Oxbow');
    expect((await found(town)).how).toBe('itinerary');
    expect((await found(town, hamlet)).record.id).toContain('hamlet');
  });

  test('is not misled by one wrong time', async () => {
    const { place } = await geocode([DOWN, UP, DOWN.replace('passed@9', 'passed@11'), UP]);
    expect(distanceKm(place('Oxbow'), BEND)).toBeLessThan(6);
  });

  test('takes in both places if two trips disagree', async () => {
    const { place } = await geocode([
      DOWN,
      'Rest',
      'Rest',
      'left@6:Upton passed@12:Middle passed@15:Oxbow reached@17:Mouth',
    ]);
    expect(place('Oxbow').radiusKm).toBeGreaterThan(100);
  });

  test('puts a place above another a little upstream of it', async () => {
    const { place } = await geocode([DOWN, 'Reedy >Middle']);
    expect(place('Reedy').how).toBe('itinerary');
    expect(place('Middle').routeKm - place('Reedy').routeKm).toBe(3);
  });

  test('leaves a city where it is, though the rules once take it for a step', async () => {
    const city = { name: 'Faraway', lat: 20, lon: 30, population: 150_000 };
    const days = [DOWN.replace('Oxbow', 'Faraway'), 'Faraway Faraway Faraway Faraway'];
    expect((await geocode(days, {}, gazetteerOf([...TOWNS, RIVER, city]))).place('Faraway').lat).toBe(20);
  });

  test('finds a stop by its name today', async () => {
    const route = { stops: ['Upton', { name: 'Olden', today: 'Middle' }, 'Mouth'] };
    const geocoder = await Geocoder.of(tagged(['Olden']), { geocoding: { route } }, gazetteer, {});
    expect(geocoder.geocode().places).toMatchObject([{ name: 'Olden', record: { name: 'Middle' } }]);
  });

  test('reads the days in the order of their dates', async () => {
    const [first, second] = tagged(['left@20:Upton passed@23:Oxbow', 'passed@2:Middle reached@7:Mouth']);
    const dated = (day, id) => ({ ...day, document: { ...day.document, id } });
    const ids = { pattern: '(?<year>\\d+)-(?<month>\\d+)-(?<day>\\d+)' };
    const days = [dated(second, '1898-2-1'), dated(first, '1898-1-31')];
    const geocoder = await Geocoder.of(
      days,
      { geocoding: { ...pack.geocoding, ids }, names: pack.names },
      gazetteer,
      {},
    );
    const { documents, trips } = geocoder.geocode();
    expect(documents.map(({ id }) => id)).toEqual(['1898-2-1', '1898-1-31']);
    expect(trips.map(({ steps }) => steps.map(({ hours }) => hours))).toEqual([[0, 3, 6, 11]]);
  });

  test('gives a place that is only talked of a wide radius and little confidence', async () => {
    const { place } = await geocode([DOWN, 'Nowhere']);
    expect(place('Nowhere')).toMatchObject({ how: 'interpolated', radiusKm: 400 });
    expect(place('Nowhere').confidence).toBeLessThan(0.1);
  });

  test('takes the namesake that is near its neighbours in the text', async () => {
    const namesakes = [
      { name: 'Twin', lat: 10.2, lon: 20.1 },
      { name: 'Twin', lat: -40, lon: 100, population: 5000 },
    ];
    const places = gazetteerOf([TOWNS[0], ...namesakes]);
    expect((await geocode(['Twin'], {}, places)).place('Twin').lat).toBe(-40);
    expect((await geocode(['Upton Twin'], {}, places)).place('Twin').lat).toBe(10.2);
  });
});

test('without a route, two larger namesakes abroad do not outvote where the passage is set', async () => {
  const places = gazetteerOf([
    { name: 'Capital', lat: 51.5, lon: 0, population: 1e6 },
    { name: 'Harbour', lat: 50.7, lon: -3.5, population: 1e5 },
    { name: 'Minster', lat: 51.1, lon: -1.8, population: 3e4 },
    { name: 'Hamlet', lat: 51.2, lon: -1.8, population: 1e4 },
    { name: 'Minster', lat: 42.8, lon: -70.9, population: 4e4 },
    { name: 'Hamlet', lat: 42.9, lon: -70.9, population: 2e4 },
  ]);
  const geocoder = await Geocoder.of(tagged(['Capital Minster Hamlet Harbour']), {}, places, {});
  expect(geocoder.geocode().places.map(({ lon }) => lon)).toEqual([0, -1.8, -1.8, -3.5]);
});

describe('candidates', () => {
  const places = gazetteerOf(
    ['Kurna', 'Basra', 'Saint Olave', 'Hill Upton', 'Brightling'].map((name, lat) => ({ name, lat, lon: 0 })),
  );
  test.each([
    ['long', 'Old_Saint_Olave', 'Saint Olave'],
    ['close', 'Brigtling', 'Brightling'],
    ['consecutive', 'Hill Upton', 'Hill Upton'],
    ['translated', 'Bussora', 'Basra'],
    ['engnorm', 'Goorna', 'Kurna'],
  ])('%s finds %s, unless it is switched off', async (construction, text, name) => {
    const found = async (without) => (await geocode([text], { without }, places)).places[0].candidates;
    expect(await found([])).toMatchObject([{ name, constructions: expect.arrayContaining([construction]) }]);
    expect((await found([construction])).flatMap((each) => each.constructions)).not.toContain(construction);
  });

  test("close also tries the text's other names, but not those on the same page", async () => {
    const listed = gazetteerOf([{ name: 'Elsewhere', otherNames: ['Shatra'], lat: 1, lon: 1 }]);
    const queries = async (days) =>
      [...(await Geocoder.of(tagged(days), {}, listed, {})).answers.values()][0].map(({ query }) => query);
    expect(await queries(['Shetra', 'Shatra'])).toContain('Shatra');
    expect(await queries(['Shetra and Shatra'])).not.toContain('Shatra');
  });

  test('are the top ten of a query', async () => {
    const many = gazetteerOf(Array.from({ length: 30 }, (_, i) => ({ name: 'Newton', lat: i, lon: 0, population: i })));
    const { places } = await geocode(['Newton'], { method: 'population' }, many);
    expect(places[0].candidates.map((each) => each.population)).toEqual([29, 28, 27, 26, 25, 24, 23, 22, 21, 20]);
  });

  test('come from an outside service if one is given', async () => {
    const [{ place }] = gazetteerOf([{ name: 'Farholm', lat: 1, lon: 2, population: 50_000 }], 'service')
      .names()
      .search('Farholm');
    const lookUp = async (names) => new Map(names.map((name) => [name, name === 'Farholm' ? [place] : []]));
    expect((await geocode(['Farholm'], { lookUp })).places[0]).toMatchObject({ lat: 1, record: { source: 'service' } });
  });
});

describe('the published methods', () => {
  const near = { name: 'Twin', lat: 10.1, lon: 21, population: 100 };
  const far = { name: 'Twin', lat: 50, lon: 0, population: 90_000 };
  const places = gazetteerOf([...TOWNS, near, far]);
  const latOf = async (options, each = places) => (await geocode(['Twin'], options, each)).places[0].lat;

  test('cluster-rank follows its weights', async () => {
    expect(await latOf({ method: 'cluster-rank' })).toBe(near.lat);
    expect(await latOf({ method: 'cluster-rank', weights: { crossTrack: 0 } })).toBe(far.lat);
  });

  test('cluster-rank draws a place towards those with a like context', async () => {
    const { place } = await geocode(
      ['Upton Twin'],
      { method: 'cluster-rank', weights: { crossTrack: 0, cluster: 2 } },
      places,
    );
    expect(place('Twin').lat).toBe(near.lat);
  });

  test('cluster-rank prefers a country to any town', async () => {
    const country = { name: 'Twin', lat: -30, lon: 0, featureClass: 'A', featureCode: 'PCLI' };
    expect(await latOf({ method: 'cluster-rank' }, gazetteerOf([near, far, country]))).toBe(-30);
  });

  test('cluster-rank interpolates a place without candidates', async () => {
    const { place } = await geocode(['Upton Nowhere Mouth'], { method: 'cluster-rank' });
    expect(place('Nowhere')).toMatchObject({ how: 'interpolated', lon: expect.closeTo(21) });
  });

  test('population takes the largest, and random depends on the seed alone', async () => {
    expect(await latOf({ method: 'population' })).toBe(far.lat);
    const draws = () => Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((seed) => latOf({ method: 'random', seed })));
    expect(await draws()).toEqual(await draws());
    expect(new Set(await draws()).size).toBe(2);
  });
});

describe('decisions', () => {
  const pin = { verdict: 'pin', place: 'oxbow', lat: 1, lon: 2 };

  test.each(['itinerary', 'cluster-rank', 'population', 'random'])('a pin holds by the method %s', async (method) => {
    const { place } = await geocode([DOWN, UP], { method, decisions: [pin] });
    expect(place('Oxbow')).toMatchObject({ how: 'pinned', lat: 1, lon: 2, mentions: 2, confidence: 1 });
  });

  test('an excepted mention becomes a place apart, which may have its own decision', async () => {
    const first = [{ document: '0', start: 0, end: 5 }];
    const decisions = [{ ...pin, except: first }];
    const summary = async () =>
      (await geocode(['Oxbow', 'Oxbow'], { decisions })).places.map(({ name, how }) => [name, how]);
    expect(await summary()).toEqual([
      ['Oxbow (2)', 'unresolved'],
      ['Oxbow', 'pinned'],
    ]);
    decisions.push({ verdict: 'unknown', place: 'Oxbow', only: first });
    expect(await summary()).toEqual([
      ['Oxbow (2)', 'unknown'],
      ['Oxbow', 'pinned'],
    ]);
  });

  test('"not a place" drops the mentions, and "unknown" keeps them without a point', async () => {
    const decisions = [
      { verdict: 'not-a-place', place: 'Upton' },
      { verdict: 'unknown', place: 'Mouth' },
    ];
    const { documents } = await geocode(['Upton Mouth'], { decisions });
    expect(documents[0].mentions).toMatchObject([{ text: 'Mouth', lat: null, how: 'unknown' }]);
  });

  test('a pinned stop anchors the route', async () => {
    const decisions = [{ verdict: 'pin', place: 'Middle', lat: 10, lon: 21 }];
    const { route } = await geocode([DOWN], { decisions }, gazetteerOf([TOWNS[0], TOWNS[2]]));
    expect(route.stops.map((stop) => stop.name)).toEqual(['Upton', 'Middle', 'Mouth']);
  });
});
