/** The exports of real runs. The texts are written in the style of the dictionary and of the diary. */
import Papa from 'papaparse';
import { beforeAll, expect, it } from 'vitest';
import { geoparse, loadPack, locate } from '../../../src/index.ts';
import { write } from './results.ts';

const DAYS = ['a\r\n𝔄 near Kut', 'We left Basra, and came back to Basra.', 'We arrived at Basra.'];
const ENTRIES = ['Wola, wś, pow. łomżyński.', 'Wola, osada zaginiona.'];

const table = async (format, results) =>
  Papa.parse((await write(format, results)).trimEnd().replace(/^\uFEFF/, ''), { header: true }).data;

let days, entries;

beforeAll(async () => {
  const { documents } = await geoparse(DAYS, await loadPack('svoboda'));
  days = documents.map((line, at) => ({ job: 'geoparse', line, document: { id: line.id, text: DAYS[at] } }));
  const sgkp = await loadPack('sgkp');
  const located = ENTRIES.map(async (text) => ({
    job: 'locate',
    line: await locate(text, sgkp),
    document: { id: '1', text },
  }));
  entries = await Promise.all(located);
});

it('cuts out the name after a line end and an astral letter, in every export (case 19)', async () => {
  const day = days.slice(0, 1);
  const slices = ({ mentions }) => mentions.map(({ start, end }) => DAYS[0].slice(start, end));
  expect(slices(JSON.parse(await write('jsonl', day)))).toEqual(['Kut']);
  expect(slices(JSON.parse(await write('geojson', day)).features[0].properties)).toEqual(['Kut']);
  expect(await write('tei', day)).toMatch(/𝔄 near <placeName[^>]*>Kut<\/placeName>/);
  expect(await table('csv', day)).toMatchObject([{ verbatimLocality: 'Kut' }]);
  const [, start, end] = /Location (\d+) (\d+)/.exec(await write('brat', day));
  expect([...DAYS[0]].slice(start, end).join('')).toBe('Kut');
});

it('gives two entries called Wola distinct ids and every required cell (case 23)', async () => {
  const required = { title: 'Wola', title_source: 'A Test Dictionary', attestation_year: '1880', fclasses: 'P' };
  expect(await table('lp-tsv', entries)).toMatchObject([
    { id: '1', ...required },
    { id: '1-2', ...required },
  ]);
});

it('keeps a vanished hamlet, with a null geometry and a reason (case 26)', async () => {
  expect(JSON.parse(await write('geojson', entries)).features).toMatchObject([
    { geometry: { type: 'Point' } },
    { geometry: null, properties: { reason: expect.stringContaining('no clue') } },
  ]);
});

it('lists Basra once, and refers to it three times (case 27)', async () => {
  const tei = await write('tei', days.slice(1));
  expect([tei.match(/<place /g).length, tei.match(/ref="#place-Basra"/g).length]).toEqual([1, 3]);
});
