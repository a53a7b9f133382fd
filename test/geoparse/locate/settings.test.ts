/** The `locate` section of a user's own pack. */
import { describe, expect, test } from 'vitest';
import { gazetteerOf } from '../../../src/gazetteer/index.ts';
import { Locator } from '../../../src/geoparse/locate/index.ts';
import { loadPack } from '../../../src/packs/index.ts';
import { folderWith } from '../../cli/rulec.ts';

const RULES = `import "rulec:geo"
let name = regexp(/\\p{Lu}\\p{Ll}+/)
let figure = regexp(/\\d+/)
within <- "in" level:("shire" | "ward") n:name => { level: level, place: n }
fact <- n:figure "souls" ("in" y:figure)? => { field: "souls", value: number(n), year: number(y) }
scope <- "(" "parish" any{1,3} ")" => { subject: "parish" }
`;

const towns = gazetteerOf([
  { name: 'Ashby', lat: 52, lon: -1, population: 9000 },
  { name: 'Ashby', lat: 55, lon: -3, population: 600 },
]);

async function locate(settings: string, text: string) {
  const folder = folderWith({ 'pack.yaml': `version: 1\nrules: a.rules\nlocate: ${settings}\n`, 'a.rules': RULES });
  return new Locator(await loadPack(folder), towns).locate({ id: 'entry', text });
}

describe('a field takes', () => {
  test.each([
    ['first', 10],
    ['all', [10, 20, 30]],
    ['latest', 20],
    ['sum', 50],
  ])('%s', async (policy, souls) => {
    const text = '10 souls in 1800, 20 souls in 1850, 30 souls in 1850 (parish 900 souls)';
    expect((await locate(`{ fields: { souls: ${policy} } }`, text)).fields).toEqual({ souls });
  });

  test('an undated fact as the latest', async () => {
    expect((await locate('{ fields: { souls: latest } }', '20 souls in 1850, 7 souls')).fields).toEqual({ souls: 7 });
  });
});

describe('a unit', () => {
  test('with no position has the largest town of its seat’s name', async () => {
    const entry = await locate(
      '{ units: [{ name: Mercia, level: shire, seat: Ashby, radiusKm: 40 }] }',
      'in shire Mercia',
    );
    expect([entry.lat, entry.lon]).toEqual([expect.closeTo(52, 1), expect.closeTo(-1, 1)]);
    expect(entry.radiusKm).toBeGreaterThan(40);
    expect(entry.radiusKm).toBeLessThan(60);
  });

  test('whose seat no gazetteer has is a fault that says what to do', async () => {
    await expect(
      locate('{ units: [{ name: Mercia, level: shire, seat: Tamworth }] }', 'in shire Mercia'),
    ).rejects.toThrow(/no gazetteer has "Tamworth".*give its lat and lon/);
  });
});

test('a region keeps out the namesakes beyond it', async () => {
  const entry = await locate('{ region: { south: 54, west: -5, north: 57, east: 0 } }', 'in ward Ashby');
  expect(entry).toMatchObject({ lat: expect.closeTo(55, 1), rivals: [] });
});

test('a level may be ignored', async () => {
  const entry = await locate('{ levels: { ward: { ignore: true } } }', 'in ward Ashby');
  expect(entry).toMatchObject({ lat: null, clues: [{ status: 'ignored' }] });
});
