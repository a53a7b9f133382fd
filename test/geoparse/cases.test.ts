/** Inputs that trip other geoparsers, from the text to the point, with the shipped packs and the built-in gazetteer. */
import { describe, expect, test } from 'vitest';
import { readDocuments } from '../../src/formats/documents.ts';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { geoparse } from '../../src/geoparse/geoparse.ts';
import { Locator } from '../../src/geoparse/locate/index.ts';
import { loadPack } from '../../src/packs/index.ts';
import { distanceKm } from '../../src/runtime/spatial/sphere.ts';
import { shipped } from '../../src/shipped.ts';
import { folderWith } from '../cli/rulec.ts';

const [english, svoboda, builtIn] = await Promise.all([loadPack('english'), loadPack('svoboda'), openGazetteer()]);

async function mentionsIn(text, gazetteer = builtIn, pack = english) {
  return (await geoparse([{ id: 'text', text }], pack, gazetteer)).documents[0].mentions;
}

function withList(csv, defaults = true) {
  return openGazetteer({ sources: [`${folderWith({ 'mine.csv': csv })}/mine.csv`], defaults });
}

test('a run reports how far it has got', async () => {
  const reports = [];
  const documents = ['We left Baghdad.', 'We reached Basra.'].map((text) => ({ id: text, text }));
  await geoparse(documents, english, builtIn, {
    onProgress: ({ task, done, total }) => reports.push(`${task} ${done}/${total}`),
  });
  expect(reports).toEqual(['Finding mentions 1/2', 'Finding mentions 2/2', 'Seeking places 1/2', 'Seeking places 2/2']);
});

describe('the built-in gazetteer', () => {
  test('a name that cannot be placed is kept, and costs the others nothing', async () => {
    const mentions = await mentionsIn('From Baghdad by Zzyqra to Basra.');
    expect(mentions).toMatchObject([
      { text: 'Baghdad', how: 'gazetteer', record: { country: 'IQ' } },
      { text: 'Zzyqra', how: 'unresolved', lat: null, lon: null, radiusKm: null },
      { text: 'Basra', how: 'gazetteer', record: { country: 'IQ' } },
    ]);
  });

  test('a heading is no part of the name, and is given with its anchor', async () => {
    const [ostrog, volhynia] = await mentionsIn('The mill stands South of Ostrog, Volhynia.');
    expect([ostrog.text, volhynia.text]).toEqual(['Ostrog', 'Volhynia']);
    expect(ostrog.offset).toEqual({ azimuth: 180 });
    expect(distanceKm(ostrog, { lat: 50.33, lon: 26.52 })).toBeLessThan(5);
  });

  test('a district picks among namesakes, whatever follows it', async () => {
    const locator = new Locator(await loadPack('sgkp'), builtIn);
    const [bare, full] = ['', ', 12 dm., 90 mk.'].map((figures) =>
      locator.locate({ id: 'entry', text: `Dąbrowa, pow. radzyński${figures}` }),
    );
    expect(distanceKm(full, { lat: 51.78, lon: 22.62 })).toBeLessThan(40);
    expect([full.lat, full.lon]).toEqual([bare.lat, bare.lon]);
  });

  test('a qualifier outweighs a bigger namesake, even across a border that has moved', async () => {
    expect((await mentionsIn('We reached Tripoli, Syria.'))[0].record.country).toBe('LB');
    expect((await mentionsIn('We reached Tripoli.'))[0].record.country).toBe('LY');
  });

  test.each([
    ['Paris, Texas', 'US'],
    ['Boston, Lincolnshire', 'GB'],
    ['Perth, Scotland', 'GB'],
    ['London, Ontario', 'CA'],
  ])('%s is not its better-known namesake', async (name, country) => {
    expect((await mentionsIn(`We reached ${name}.`))[0].record.country).toBe(country);
  });

  test('a stated heading and distance place what no gazetteer lists', async () => {
    const [village, town] = await mentionsIn('We stopped at Qorzuk, six miles north of Denizli.');
    expect(village).toMatchObject({ how: 'relation', lon: town.lon });
    expect(distanceKm(village, town)).toBeCloseTo(9.7, 1);
  });

  test("a route's stops are the namesakes that lie near one another", async () => {
    const stops = ['Oxford', 'Reading', 'Windsor', 'London'];
    const { route } = await geoparse([], { ...english, geocoding: { route: { stops } } }, builtIn);
    expect(route.stops.map(({ name, lat }) => [name, Math.floor(lat)])).toEqual(stops.map((name) => [name, 51]));
  });

  test.each([
    ['India', 'PCLI', 'IN'],
    ['Persia', 'PCLI', 'IR'],
    ['Ceylon', 'PCLI', 'LK'],
    ['Asia', 'CONT', ''],
    ['the Euxine', 'SEA', ''],
  ])('"He sailed for %s" means the whole of it', async (name, featureCode, country) => {
    const [mention] = await mentionsIn(`He sailed for ${name}.`);
    expect(mention.record).toMatchObject({ featureCode, country });
    expect(mention.radiusKm).toBeGreaterThan(100);
  });

  test('accents give one place, composed or not, with offsets into the text as given', async () => {
    const texts = ['NFC', 'NFD'].map((form) => 'We arrived at Łęczyca.'.normalize(form));
    for (const text of texts) {
      const [{ start, end, record }] = await mentionsIn(text);
      expect(text.slice(start, end).normalize()).toBe('Łęczyca');
      expect(record).toMatchObject({ name: 'Łęczyca', country: 'PL' });
    }
  });
});

describe("a user's gazetteer", () => {
  test('three rows are enough', async () => {
    const list = await withList('name,lat,lon\nUruk,31.32,45.64\nLarsa,31.28,45.85\nEridu,30.82,45.99\n', false);
    expect(await mentionsIn('We left Uruk and reached Eridu.', list)).toMatchObject([{ lat: 31.32 }, { lat: 30.82 }]);
  });

  test.each([english, svoboda])(
    'its row wins over the built-in ones, and is named as the source ($name)',
    async (pack) => {
      const list = await withList('name,lat,lon\nCoot,32.49,45.83\nParis,32.1,46.2\n');
      expect(await mentionsIn('We left Coot and reached Paris.', list, pack)).toMatchObject([
        { lat: 32.49, record: { source: 'mine.csv' } },
        { lat: 32.1, record: { source: 'mine.csv' } },
      ]);
    },
  );

  test.each([english, svoboda])('an old spelling finds its row, and says by which rule ($name)', async (pack) => {
    const list = await withList('name,lat,lon\nBasra,30.51,47.81\n', false);
    const [mention] = await mentionsIn('We arrived at Bussorah.', list, pack);
    expect(mention).toMatchObject({ lat: 30.51, reason: expect.stringMatching(/same as "Basra" by \w+ consonants/) });
  });
});

test('the example diary puts its invented landing between the right towns', async () => {
  const documents = [];
  for await (const document of readDocuments([shipped('examples/diary')])) documents.push(document);
  const { places, trips } = await geoparse(documents, svoboda, builtIn);
  const [amara, landing, gorna] = ['Amara', 'Aboo Khanzeer', 'Gorna'].map((name) =>
    places.find((place) => place.name === name),
  );
  expect(trips.map(({ direction }) => direction)).toEqual(['forward', 'back']);
  expect(landing.how).toBe('itinerary');
  expect(landing.routeKm).toBeGreaterThan(amara.routeKm);
  expect(landing.routeKm).toBeLessThan(gorna.routeKm);
  expect(places.map(({ name }) => name)).not.toContain('Lynch');
});

test('a rule that gives a name without a letter or digit finds no place', async () => {
  const folder = folderWith({ 'blank.rules': 'import "rulec:geo"\ntoponym <- "Paris" => { name: "" }\n' });
  expect(
    await mentionsIn(
      'In Paris.',
      await withList('name,lat,lon\nUr,31,46\n', false),
      await loadPack(`${folder}/blank.rules`),
    ),
  ).toEqual([]);
});
