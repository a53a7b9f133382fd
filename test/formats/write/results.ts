/** Results to export. The texts are written in the style of the dictionary and of the diary. */
import { OUTPUT_FORMATS } from '../../../src/formats/output.ts';
import { collect } from '../inputs.ts';

export const source = { title: 'A Test Dictionary', year: 1880, language: 'pl' };

const spanOf = (text, part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
const unplaced = { lat: null, lon: null, radiusKm: null, reason: 'no clue', fields: {}, clues: [] };

export function entry(id, headword, text, more = {}) {
  return { job: 'locate', document: { id, headword, text }, line: { id, headword, ...unplaced, ...more } };
}

const wola = 'Wola al. Wólka, wś, pow. łomżyński, o 5 w. od Łomży. 2.) W., folw.';
const first = {
  lat: 53.1,
  lon: -22.05,
  radiusKm: 2.5,
  reason: undefined,
  fields: { kind: ['wieś', 'folwark'], houses: 12 },
  clues: [
    { type: 'alias', name: 'Wólka', ...spanOf(wola, 'al. Wólka') },
    { type: 'within', ...spanOf(wola, 'pow. łomżyński') },
    { type: 'offset', ...spanOf(wola, 'o 5 w. od Łomży') },
  ],
};
export const entries = [
  entry('1', 'Wola', wola, { ...first, parts: [first, { headword: 'Wola', ...unplaced }] }),
  entry('1', 'Wola', 'Wola, osada zaginiona.'),
];

const basra = {
  place: 'Basra',
  lat: 30.5,
  lon: 47.78,
  radiusKm: 5,
  how: 'gazetteer',
  reason: 'the only candidate',
  record: { id: 'geonames:99532', name: 'Basrah', source: 'built-in', featureClass: 'P', country: 'IQ' },
};
const lost = { place: 'Kut', lat: null, lon: null, radiusKm: null, how: 'unresolved', reason: 'no candidate' };

export function day(id, text) {
  const mentions = [...text.matchAll(/Basra|Basreh|Kut(\r\nel Amara)?/g)].map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    text: name,
    ...(name.startsWith('Kut') ? lost : basra),
  }));
  return { job: 'geoparse', document: { id, text }, line: { id, mentions } };
}

export const days = [day('1', 'a\r\n𝔄 near Kut'), day('2', 'Basra & <Basra>'), day('3', 'Left Basreh.')];

const number = { type: 'number', start: 2, end: 3, value: 5, children: [] };
const length = { type: 'length', start: 2, end: 6, value: { km: 5.3 }, children: [number] };
export const parses = [
  { job: 'parse', document: { id: 'a', text: 'o 5 w.' }, line: { id: 'a', phrases: [length] } },
  { job: 'parse', document: { id: 'b', text: 'nic' }, line: { id: 'b', phrases: [] } },
];

export async function write(format, results, options = {}) {
  const writer = await OUTPUT_FORMATS[format].load();
  return (await collect(writer(results, { job: results[0]?.job ?? 'locate', source, ...options }))).join('');
}
