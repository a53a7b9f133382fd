import { expect, it } from 'vitest';
import { formatOfFile } from '../../src/formats/output.ts';
import { entries, parses, write } from './write/results.ts';

it('tells a format by its extension', () => {
  expect(['a.GeoJSON', 'a.tsv', 'a.doc'].map((file) => formatOfFile(file))).toEqual(['geojson', 'lp-tsv', undefined]);
});

it('writes the same objects as JSON Lines and as an array', async () => {
  const lines = parses.map(({ line }) => line);
  expect(
    (await write('jsonl', parses))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(lines);
  expect(JSON.parse(await write('json', parses))).toEqual(lines);
});

it.each(['jsonl', 'json', 'geojson', 'csv', 'tei', 'lp-tsv'])('records versions in %s', async (format) => {
  expect(await write(format, entries, { versions: { pack: 'abc123' } })).toContain('abc123');
});

it('takes the JSON that a worker has made, without reading the line', async () => {
  const result = { job: 'parse', json: '{"id":"a"}' };
  expect(await write('jsonl', [result], { versions: { pack: '1' } })).toBe('{"id":"a","versions":{"pack":"1"}}\n');
});
