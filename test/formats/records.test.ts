import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBrat } from '../../src/formats/brat.ts';
import { numberField, readRecords, textField } from '../../src/formats/records.ts';
import { folderWith } from '../cli/rulec.ts';
import { collect } from './inputs.ts';

const fileOf = (name, content) => join(folderWith({ [name]: content }), name);

it.each([
  ['gold.csv', 'Gold\nName;Latitude;lon\nŁomża;53,18;\n'.normalize('NFD')],
  ['gold.jsonl', '{"name":"Łomża","lat":53.18,"lon":null}'],
])('reads the same fields from %s', async (name, content) => {
  const [record] = await collect(readRecords(fileOf(name, content), { required: ['name'] }));
  expect(textField(record, 'name')).toBe('Łomża');
  expect(numberField(record, ['lat', 'latitude'])).toBe(53.18);
  expect(numberField(record, 'lon')).toBeUndefined();
});

it('names the file, line and column of a value that is no number', async () => {
  const [record] = await collect(readRecords(fileOf('gold.csv', 'name,Lat\n\nKut,north')));
  expect(() => numberField(record, 'lat')).toThrow('gold.csv:3: column "Lat": expected a number, found "north"');
});

it("reads brat's spans and passes over its other annotations", () => {
  const lines = [
    'T1\tLocation 0 5;16 23\tNorth America',
    'A1\tCertainty T1 Low',
    '#1\tAnnotatorNotes T1\tx',
    '',
    'T2\tShip',
  ];
  expect(readBrat(fileOf('a.ann', lines.join('\r\n')))).toMatchObject([
    { line: 1, type: 'Location', start: 0, end: 23, text: 'North America' },
    { message: expect.stringContaining('a.ann:5: expected a brat annotation') },
  ]);
});
