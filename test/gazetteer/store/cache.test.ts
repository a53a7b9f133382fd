import { existsSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openGazetteer } from '../../../src/gazetteer/index.ts';
import { scratch } from '../scratch.ts';

const LIST = 'name,lat,lon\nWola,52,21\nBad,152,21\n';

async function run(file) {
  const onProgress = vi.fn();
  const gazetteer = await openGazetteer({ sources: [file], defaults: false, onProgress });
  const [{ place }] = gazetteer.names().search('Wola');
  return {
    lat: place.lat,
    indexed: onProgress.mock.calls.length > 0,
    faults: gazetteer.faults.map((fault) => fault.message),
  };
}

test('a source is indexed once, wherever it moves, and its bad rows are reported each time', async () => {
  const path = scratch({ 'old/a.csv': LIST });
  expect(await run(path('old/a.csv'))).toMatchObject({ indexed: true });
  renameSync(path('old'), path('new'));
  expect(await run(path('new/a.csv'))).toEqual({
    lat: 52,
    indexed: false,
    faults: [expect.stringContaining('new/a.csv:3')],
  });
});

test('an edit that keeps the size is noticed', async () => {
  const path = scratch({ 'a.csv': LIST });
  await run(path('a.csv'));
  writeFileSync(path('a.csv'), LIST.replace('52', '53'));
  expect(await run(path('a.csv'))).toMatchObject({ lat: 53, indexed: true });
});

test.each([
  ['empty', () => ''],
  ['half written', (bytes) => bytes.subarray(0, -9)],
  ['altered', (bytes) => bytes.fill(1, bytes.length - 3)],
  ['overwritten', (bytes) => bytes.fill(0xff)],
])('a cache that is %s is rebuilt', async (_, damage) => {
  const path = scratch({ 'a.csv': LIST });
  await run(path('a.csv'));
  for (const name of readdirSync(path('.cache')))
    writeFileSync(path(`.cache/${name}`), damage(readFileSync(path(`.cache/${name}`))));
  expect(await run(path('a.csv'))).toMatchObject({ lat: 52, indexed: true });
  expect(await run(path('a.csv'))).toMatchObject({ lat: 52, indexed: false });
});

test('runs that start at once leave a sound cache and no drafts', async () => {
  const path = scratch({ 'a.csv': LIST });
  await Promise.all([run(path('a.csv')), run(path('a.csv'))]);
  expect(readdirSync(path('.cache')).filter((name) => !name.endsWith('.rulec'))).toEqual([]);
  expect(await run(path('a.csv'))).toMatchObject({ lat: 52, indexed: false });
});

test('a cache that cannot be written does not stop a run', async () => {
  const path = scratch({ 'a.csv': LIST, '.cache': 'a file where the folder should be' });
  expect(await run(path('a.csv'))).toMatchObject({ lat: 52 });
});

test('entries long unused are deleted, and nothing else is', async () => {
  const [entry, other] = [`.cache/${'0'.repeat(32)}.rulec`, '.cache/thesis.txt'];
  const path = scratch({ 'a.csv': LIST, [entry]: '', [other]: '' });
  for (const name of [entry, other]) utimesSync(path(name), 0, 0);
  await run(path('a.csv'));
  expect([entry, other].map((name) => existsSync(path(name)))).toEqual([false, true]);
});
