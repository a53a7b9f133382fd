import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { Locator } from '../../src/geoparse/locate/index.ts';
import { loadPack } from '../../src/packs/index.ts';
import { distanceKm } from '../../src/runtime/spatial/sphere.ts';
import { shipped } from '../../src/shipped.ts';
import { read } from '../formats/inputs.ts';

async function dictionary(name) {
  const pack = await loadPack(name);
  const locator = new Locator(pack, await openGazetteer({ pack }));
  const lines = readFileSync(shipped(`examples/${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  const examples = Object.fromEntries(
    lines.map((line) => JSON.parse(line)).map((each) => [each.id, locator.locate(each)]),
  );
  return {
    examples,
    locate: (text) => locator.locate({ id: 'a', text }),
    headwordsOf: async (volume) =>
      (await read({ 'volume.txt': volume.join('\n') }, { entries: pack.entries })).map(({ headword }) => headword),
    pack,
  };
}

describe('sgkp', async () => {
  const { examples, locate, headwordsOf, pack } = await dictionary('sgkp');

  test('splits a volume into entries, whatever a printed line begins with', async () => {
    const volume = [
      'Boża-wola, wś, pow. kowelski, gm.',
      'Hołoby, par. Kowel. Należała do dóbr',
      'Turzysk, wś i folw. były królewskie.',
      '341',
      'Boż',
      'Dziedzic, człowiek uczony, założył szkołę.',
      'Bożenau (niem.), ob. Bożnowo.',
      'Bożewo Nowe al. Bożewko, 1.) wś, pow. płocki.',
      '2.) B., folw., pow. sierpecki. Br. Ch.',
      'Boży potok, potok górski w pow. sanockim.',
      'Bożyn, niem. Boschen, dobra, pow. lecki.',
    ];
    expect(await headwordsOf(volume)).toEqual(['Boża-wola', 'Bożenau', 'Bożewo Nowe', 'Boży potok', 'Bożyn']);
  });

  test('splits a list of one entry a line, with no full stops', async () => {
    const list = [
      'Kąt, wś, pow. łomżyński, o 3 w. od Łomży',
      'Dąbrowa, pow. radzyński, 12 dm',
      'WOLA, wś, pow. kolski',
    ];
    expect(await headwordsOf(list)).toEqual(['Kąt', 'Dąbrowa', 'WOLA']);
  });

  test('places a village that no gazetteer lists', () => {
    expect(distanceKm(examples.zmyslowo, { lat: 53.09, lon: 22.06 })).toBeLessThan(3);
    expect(examples.zmyslowo.fields).toMatchObject({ kind: ['wieś'], district: 'łomżyński', houses: 12 });
  });

  test('places each sub-entry by its own district', () => {
    expect(examples.urojsk.parts.map(({ lat }) => Math.floor(lat))).toEqual([54, 50]);
  });

  test('is not moved by what later sentences say of owners and battles', () => {
    const entry = 'Xqzew, wś, pow. łomżyński, o 10 w. na płd. od Łomży.';
    const { lat, lon } = locate(entry);
    const history = ' Dziedzice mieszkali pod Ostrołęką, nad Narwią. W 1831 r. bitwa o 3 w. od Tykocina.';
    expect(locate(entry + history)).toMatchObject({ lat, lon });
  });

  test("takes the village's latest figures, and not the manor's or the parish's", () => {
    const { fields } = locate(
      'Xqzew, wś, pow. kaliski. W 1827 r. 9 dm., 70 mk.; w 1880 r. 20 dm., 150 mk.; folw. 3 dm., 40 mk. Parafia liczy 900 dusz.',
    );
    expect(fields).toMatchObject({ houses: 20, inhabitants: 150 });
  });

  test('has a unit for each province that its rules name', () => {
    const provinces = readFileSync(shipped('rules/sgkp/lists/provinces.csv'), 'utf8').trim().split('\n').slice(1);
    const names = new Set(pack.locate.units.map(({ name }) => name));
    expect(provinces.filter((row) => !names.has(row.split(',')[1]))).toEqual([]);
  });
});

describe('english-gazetteer', async () => {
  const { examples, headwordsOf } = await dictionary('english-gazetteer');

  test('splits a volume into entries', async () => {
    const volume = [
      'DEAL, a town of Kent, near the',
      'DOWNS, a road for ships.',
      '17',
      'DEBEN is a river.',
      'ST DENIS, a town.',
    ];
    expect(await headwordsOf(volume)).toEqual(['DEAL', 'DEBEN', 'ST DENIS']);
  });

  test('places a town by its distances, and not by its battles', () => {
    expect(distanceKm(examples.nowhereton, { lat: 51.2, lon: -1.8 })).toBeLessThan(6);
    expect(examples.nowhereton.fields).toMatchObject({ kind: ['market town'], region: ['Wiltshire'], houses: 140 });
  });

  test('knows towns by their old English names', () => {
    expect(distanceKm(examples.sognato, { lat: 43.63, lon: 10.36 })).toBeLessThan(6);
  });
});
