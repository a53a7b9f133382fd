import { describe, expect, test } from 'vitest';
import { openGazetteer, PRIORITY } from '../../../src/gazetteer/index.ts';
import { dumpRow, scratch, zip } from '../scratch.ts';

async function open(files, options = {}) {
  const path = scratch(files);
  const gazetteer = await openGazetteer({ sources: [path('')], defaults: false, ...options });
  const places = gazetteer.within({ lat: 0, lon: 0, radiusKm: Infinity }).sort((a, b) => a.id.localeCompare(b.id));
  return { gazetteer, places, faults: gazetteer.faults.map(({ message }) => message.replace(`${path('')}/`, '')) };
}

describe('tables', () => {
  test('name, lat and lon are enough', async () => {
    const { places } = await open({ 'stops.csv': 'name,lat,lon\nAzair,31.3,47.4\nCoot,32.5,45.8\nGorna,31,47.4\n' });
    expect(places.map(({ name }) => name)).toEqual(['Azair', 'Coot', 'Gorna']);
    expect(places[1]).toMatchObject({ id: 'stops.csv:Coot', lat: 32.5, source: 'stops.csv', priority: PRIORITY.own });
  });

  test('as a spreadsheet saves them, with the optional columns', async () => {
    const text =
      '\uFEFFMy places;;\r\n\r\nLongitude;Name;LATITUDE;Kind;Variants;Population;radiusKm\r\n21,5;Łąka;52,25;Lake;Lonka|Wiese;1.200;2,5\r\n';
    const { places } = await open({ 'a.csv': text.normalize('NFD') });
    expect(places).toMatchObject([
      {
        name: 'Łąka',
        lat: 52.25,
        lon: 21.5,
        featureClass: 'H',
        otherNames: ['Lonka', 'Wiese'],
        population: 1200,
        extentKm: 2.5,
      },
    ]);
  });

  test('a bad row is named by file, row and column, and the others are kept (case 15)', async () => {
    const { places, faults } = await open({ 'a.csv': 'name,lat,lon\nA,152,20\nB,52,20\n,1,2\nC,1,\n' });
    expect(places.map(({ name }) => name)).toEqual(['B']);
    expect(faults).toEqual([
      'a.csv:2: column "lat": latitude "152" is not a number of degrees from -90 to 90',
      'a.csv:4: column "name": the name is missing',
      'a.csv:5: column "lon": the longitude is missing',
    ]);
  });

  test('a flood of bad rows is summed up', async () => {
    const { faults } = await open({ 'a.csv': `name,lat,lon\n${'A,x,y\n'.repeat(150)}` });
    expect(faults.slice(100)).toEqual(['a.csv: 50 more rows are bad']);
  });

  test('another encoding must be named', async () => {
    const files = { 'a.csv': Buffer.from('name,lat,lon\nKöln,51,7\n', 'latin1') };
    await expect(open(files)).rejects.toThrow(/a\.csv.*--encoding/);
    expect((await open(files, { encoding: 'windows-1252' })).places[0].name).toBe('Köln');
  });

  test("the encoding that is named does not garble GeoJSON, or a pack's table", async () => {
    const point = { type: 'Feature', properties: { name: 'Łąka' }, geometry: { type: 'Point', coordinates: [1, 2] } };
    const pack = { gazetteers: [scratch({ 'b.csv': 'name,lat,lon\nŁomża,53,22\n' })('b.csv')] };
    const { places } = await open({ 'a.geojson': JSON.stringify(point) }, { pack, encoding: 'windows-1250' });
    expect(places.map(({ name }) => name)).toEqual(['Łąka', 'Łomża']);
  });
});

describe('GeoNames dumps', () => {
  const dump =
    dumpRow(1, 'Stara "Wola"', 52, 21, { names: 'Vola,Воля', population: 40 }) + dumpRow(2, 'Rivne', 50.6, 26.2);

  test.each([
    ['plain', { 'XX.txt': dump }],
    ['with a byte-order mark and Windows line ends', { 'XX.txt': `\uFEFF${dump.replaceAll('\n', '\r\n')}` }],
    ['zipped, beside other files', { 'XX.zip': zip({ 'readme.txt': 'Hello', 'XX.txt': dump }), 'notes.md': 'Hello' }],
  ])('%s', async (_, files) => {
    const { places, faults } = await open(files);
    expect(faults).toEqual([]);
    expect(places).toMatchObject([
      {
        id: 'geonames:1',
        name: 'Stara "Wola"',
        otherNames: ['Vola', 'Воля'],
        population: 40,
        priority: PRIORITY.public,
      },
      { id: 'geonames:2', lat: 50.6, lon: 26.2 },
    ]);
  });

  test('alternate names join their places, but codes and links do not', async () => {
    const names = '7\t2\tpl\tRówne\t\t\t\t\n8\t2\tiata\tRWN\t\t\t\t\n9\t99\tpl\tNigdzie\t\t\t\t\n';
    const { places } = await open({ 'a-names.txt': names, 'z-places.txt': dump });
    expect(places.map(({ otherNames }) => otherNames)).toEqual([['Vola', 'Воля'], ['Równe']]);
  });

  test('bad rows lose nothing else', async () => {
    const bad = Buffer.concat([
      Buffer.from(`1\tcut\n${dumpRow(3, 'Far', 52, 190)}`),
      Buffer.of(0xff, 10),
      Buffer.from(dump),
    ]);
    const { places, faults } = await open({ 'XX.txt': bad });
    expect(places).toHaveLength(2);
    expect(faults).toEqual([
      'XX.txt:1: this row has 2 cells and a GeoNames row 19',
      'XX.txt:2: column "longitude": longitude "190" is not a number of degrees from -180 to 180',
      'XX.txt:3: this row is not UTF-8, as a GeoNames dump must be',
    ]);
  });

  test('an archive that is cut short, or would unpack to too much, is refused', async () => {
    const archive = zip({ 'XX.txt': dump });
    await expect(open({ 'XX.zip': archive.subarray(0, 60) })).rejects.toThrow(/XX\.zip: this zip archive is damaged/);
    archive.writeUInt32LE(4e9, archive.lastIndexOf('PK\x01\x02') + 24);
    await expect(open({ 'XX.zip': archive })).rejects.toThrow(/XX\.zip: holds more than the limit of 3 GB/);
  });
});

describe('GeoJSON', () => {
  const feature = (name, type, coordinates) => ({
    type: 'Feature',
    properties: { name },
    geometry: { type, coordinates },
  });
  const collection = (...features) => ({ 'a.geojson': JSON.stringify({ type: 'FeatureCollection', features }) });

  test('points, areas, and lines, whose touching pieces are one river', async () => {
    const { places } = await open(
      collection(
        feature('A', 'Point', ['21', 52, 100]),
        feature('B', 'Polygon', [
          [
            [179, 0],
            [-179, 0],
            [-179, 2],
            [179, 2],
            [179, 0],
          ],
        ]),
        feature('C', 'LineString', [
          [0, 0],
          [1, 0],
        ]),
        feature('C', 'MultiLineString', [
          [
            [1, 0],
            [2, 0],
          ],
        ]),
        feature('C', 'LineString', [
          [50, 0],
          [51, 0],
        ]),
      ),
    );
    expect(places).toMatchObject([
      { name: 'A', lat: 52, lon: 21, extentKm: 0 },
      { name: 'B', lat: 1, lon: -180, extentKm: expect.closeTo(157, 0) },
      { name: 'C', lon: 1, featureClass: 'H', lines: { length: 2 } },
      { name: 'C', lines: { length: 1 } },
    ]);
  });

  test('a bad feature is named, and an unlocated one passed over', async () => {
    const { places, faults } = await open(
      collection(
        feature('A', 'Point', [21, 152]),
        null,
        feature('B', 'LineString', [1, 2]),
        { geometry: null },
        feature('C', 'Point', [1, 2]),
      ),
    );
    expect(places).toHaveLength(1);
    expect(faults).toEqual([
      expect.stringMatching(/^a.geojson, feature 1: latitude "152"/),
      expect.stringMatching(/feature 2: its geometry is missing/),
      expect.stringMatching(/feature 3: its coordinates/),
    ]);
  });
});

test.each([
  [{ 'a.geojson': '{' }, /a\.geojson: this is not JSON/],
  [{ 'a.json': '[]' }, /a\.json: this is not GeoJSON/],
  [{ 'a.csv': 'name,where\nA,here\n' }, /a\.csv.*lat/],
  [{ 'a.csv': '' }, /a\.csv: is empty/],
  [{ 'a.zip': zip({ 'a.md': '' }) }, /holds no gazetteer/],
  [{ 'a.md': '' }, /holds no file/],
])('a file that is no gazetteer is refused (%#)', async (files, message) => {
  await expect(open(files)).rejects.toThrow(message);
});
