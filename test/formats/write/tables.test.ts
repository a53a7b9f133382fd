import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { days, entries, entry, parses, write } from './results.ts';

const rows = async (...args) => Papa.parse(await write(...args), { header: true, skipEmptyLines: true }).data;

describe('CSV', () => {
  it("has Darwin Core's columns and the pack's fields", async () => {
    expect(await write('csv', [])).toMatch(/^\uFEFFlocationID,.*\r\n$/);
    expect(await rows('csv', entries, { fields: ['kind'] })).toMatchObject([
      {
        verbatimLocality: 'pow. łomżyński; o 5 w. od Łomży',
        decimalLongitude: '-22.05',
        coordinateUncertaintyInMeters: '2500',
        kind: 'wieś | folwark',
        houses: '12',
      },
      { locationID: '1.2' },
      { decimalLatitude: '', georeferenceVerificationStatus: 'unable to georeference', georeferenceRemarks: 'no clue' },
    ]);
  });

  it('loses no field that comes too late for a column, or whose name is taken', async () => {
    const many = Array.from({ length: 1000 }, (_, id) => entry(`${id}`, 'Wola', '', { fields: { locality: 'x' } }));
    const all = await rows('csv', [...many, entry('last', 'Wola', '', { fields: { mills: 2 } })]);
    expect(all[0]).toMatchObject({ locality: 'Wola', dynamicProperties: '{"locality":"x"}' });
    expect(all[1000]).toMatchObject({ locationID: 'last', dynamicProperties: '{"mills":2}' });
  });

  it('gives a row for each phrase, and for a document without any', async () => {
    expect(await rows('csv', parses)).toMatchObject([
      { type: 'length', text: '5 w.', value: '{"km":5.3}' },
      { type: 'number', value: '5' },
      { document: 'b', type: '' },
    ]);
  });
});

describe('Linked Places', () => {
  it('gives namesakes distinct ids, and fills the required cells', async () => {
    const required = { title: 'Wola', title_source: 'A Test Dictionary', attestation_year: '1880', fclasses: 'P' };
    expect(await rows('lp-tsv', entries)).toMatchObject([
      { ...required, id: '1', variants: 'Wólka@pl', approximation: '2.5' },
      { ...required, id: '1.2' },
      { ...required, id: '1-2', lat: '', description: 'no clue' },
    ]);
  });

  it('links to GeoNames', async () => {
    expect((await rows('lp-tsv', days))[1]).toMatchObject({ matches: 'gn:99532', ccodes: 'IQ' });
  });

  it('asks for the source that it must cite', async () => {
    await expect(write('lp-tsv', entries, { source: {} })).rejects.toThrow('--source-year');
  });
});

it.each(['=1+1', '+A1', '-A1', '@SUM(A1)', '\t=1', ' =1\n+1', '"=1"'])('lets no spreadsheet run %j', async (name) => {
  for (const format of ['csv', 'lp-tsv']) {
    const [row] = await rows(format, [entry(name, name, 'x')]);
    expect(Object.values(row).filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
    expect(row.locality ?? row.title).toMatch(/1/);
  }
});
