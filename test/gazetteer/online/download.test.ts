import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addedCountries, countriesFolder, removeCountry } from '../../../src/gazetteer/countries.ts';
import { openGazetteer } from '../../../src/gazetteer/index.ts';
import { addCountry } from '../../../src/gazetteer/online/download.ts';
import { dumpRow, mockServer, scratch, zip } from '../scratch.ts';

const body = zip({ 'readme.txt': 'Hello', 'XX.txt': dumpRow(1, 'Xqzew', 52, 21) });

test('an added country is indexed with progress, and used until it is removed (case 16)', async () => {
  scratch();
  const requests = await mockServer(() => ({ body, headers: { 'Content-Length': body.length } }));
  const progress = [];
  const onProgress = ({ task, done, total }) => progress.push([task, done / total]);

  expect(await addCountry('xx', onProgress)).toEqual({ places: 1, faults: [] });
  expect(requests[0].path).toBe('/geonames_dump/XX.zip');
  expect((await openGazetteer({ onProgress })).sources[1]).toMatchObject({ name: 'XX.zip', places: 1 });
  expect(progress).toEqual([
    ['Downloading XX.zip', 1],
    ['Indexing XX.zip', 1],
  ]);

  removeCountry('XX');
  expect(addedCountries()).toEqual([]);
  expect(() => removeCountry('XX')).toThrow(/has not been added/);
});

test.each([
  [{ status: 404 }, /has no file XX\.zip/],
  [{ status: 500 }, /HTTP 500/],
  [{ body: '<html>' }, /damaged/],
  [{ body: body.subarray(0, 50), headers: { 'Content-Length': body.length } }, /no answer from 127\.0\.0\.1/],
])('a failed download leaves the earlier copy and nothing else (%#)', async (failure, message) => {
  scratch();
  await mockServer((_, number) => (number === 0 ? { body } : failure));
  await addCountry('XX');
  await expect(addCountry('XX')).rejects.toThrow(message);
  expect(readdirSync(countriesFolder())).toEqual(['XX.zip']);
  expect((await openGazetteer()).sources[1].places).toBe(1);
});

test('only a country code names a file', async () => {
  scratch();
  const requests = await mockServer(() => ({ body }));
  await expect(addCountry('Poland')).rejects.toThrow(/give two letters/);
  expect(() => removeCountry('../XX')).toThrow(/give two letters/);
  expect(requests).toEqual([]);
});
