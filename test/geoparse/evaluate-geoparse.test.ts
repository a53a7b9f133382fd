import { expect, test } from 'vitest';
import { gazetteerOf } from '../../src/gazetteer/index.ts';
import { evaluateGeoparse } from '../../src/geoparse/evaluate-geoparse.ts';
import { readGoldPlaces } from '../../src/geoparse/geocode/evaluate/truths.ts';
import { loadPack } from '../../src/packs/index.ts';
import { folderWith } from '../cli/rulec.ts';

const english = await loadPack('english');
const text = 'We left Uruk. We reached Larssa. We reached Twinby. We reached Zzyqra. The rest was qwerty.';
const gazetteer = gazetteerOf([
  { name: 'Uruk', lat: 31, lon: 45, population: 9000 },
  { name: 'Larsa', lat: 31, lon: 46, population: 9000 },
  { name: 'Twinby', lat: 31.2, lon: 45.5 },
  { name: 'Twinbey', lat: 50, lon: 0, population: 9e6 },
]);
const places = [
  { name: 'Uruk', lat: 31.5, lon: 45 },
  { name: 'Larssa', lat: 31, lon: 46 },
  { name: 'Twinby', lat: 31.2, lon: 45.5 },
  { name: 'Zzyqra', lat: 0, lon: 0 },
  { name: 'qwerty', lat: 31, lon: 45 },
];
const mentions = places.map(({ name }) => {
  const start = text.indexOf(name);
  return { document: 'day', start, end: start + name.length, place: name.toUpperCase() };
});
const evaluate = (options) =>
  evaluateGeoparse([{ id: 'day', text }], english, gazetteer, { mentions, places }, options);

test('an unplaced place is wrong, and an untagged one counts against the tagging alone', async () => {
  const { tagging, geocoding } = await evaluate({ method: 'population' });
  expect(tagging.spans).toMatchObject({ precision: 1, recall: 0.8 });
  expect(geocoding.methods.find(({ method }) => method === 'population')).toMatchObject({
    geocoded: 3,
    c10: 1,
    c161: 2,
    a10: 1 / 4,
    a161: 2 / 4,
    medianKm: expect.closeTo(55.6, 1),
  });
  expect(geocoding.errors.map(({ name }) => name)).toEqual(['Twinby', 'Uruk', 'Larssa']);
  expect(geocoding.missed).toEqual(['Zzyqra', 'qwerty']);
});

test('candidates and constructions are counted as in Tables 5 and 6', async () => {
  const { geocoding } = await evaluate({ without: ['translated'] });
  expect(geocoding.candidates).toEqual({ known: 5, inGazetteer: 3, inGeneration: 2 });
  expect(geocoding.constructions.filter(({ c10 }) => c10 > 0)).toMatchObject([{ construction: 'engnorm', c10: 1 }]);
});

test('fitted weights mend what equal ones get wrong', async () => {
  const { methods, fitted } = (await evaluate({ fit: true })).geocoding;
  expect([methods.find(({ method }) => method === 'cluster-rank').c10, fitted.c10]).toEqual([1, 2]);
});

test('a gold file may leave a place unknown, and its bad rows are named', async () => {
  const folder = folderWith({ 'gold.csv': 'Place;Lat;Lng\nUruk;31,5;45\nLost;;\nWrong;152;45\n' });
  const faults = [];
  expect(await readGoldPlaces(`${folder}/gold.csv`, (fault) => faults.push(fault.message))).toEqual([places[0]]);
  expect(faults).toEqual([expect.stringMatching(/gold\.csv:4: latitude "152"/)]);
});
