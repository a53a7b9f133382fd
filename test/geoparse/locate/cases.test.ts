/** From the text to the point, with the shipped pack. The entries are written in the dictionary's style. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Gazetteer, gazetteerOf, openGazetteer, PRIORITY } from '../../../src/gazetteer/index.ts';
import { type LocatedPlace, type LocateOptions, Locator } from '../../../src/geoparse/locate/index.ts';
import { FALLOFFS, PAPER_SETTINGS } from '../../../src/geoparse/locate/options.ts';
import { loadPack } from '../../../src/packs/index.ts';
import { azimuth, destination, distanceKm, type Point } from '../../../src/runtime/spatial/sphere.ts';

const [sgkp, builtIn] = await Promise.all([loadPack('sgkp'), openGazetteer()]);

const LOMZA = { lat: 53.178, lon: 22.059 };
const OSTROH = { lat: 50.329, lon: 26.518 };
const KIKOL = { lat: 52.91, lon: 19.12 };
const RADZYN = { lat: 51.783, lon: 22.617 };

function locate(text: string, gazetteer: Gazetteer = builtIn, options: LocateOptions = {}) {
  return new Locator(sgkp, gazetteer, options).locate({
    id: 'entry',
    headword: /^[^,.]+?(?= al\.|[,.])/.exec(text)?.[0],
    text,
  });
}

/** A gazetteer of invented villages round Łomża, each by its heading and km from there. */
function around(villages: Record<string, [heading: number, km: number][]>) {
  const records = Object.entries(villages).flatMap(([name, spots]) =>
    spots.map(([heading, km], at) => ({ id: `${name}-${at}`, name, ...destination(LOMZA, heading, km) })),
  );
  return gazetteerOf([{ name: 'Łomża', ...LOMZA, population: 60_000 }, ...records]);
}

const kmFrom = (point: Point, { lat, lon }: LocatedPlace) => distanceKm(point, { lat: lat ?? NaN, lon: lon ?? NaN });
const statuses = ({ clues }: LocatedPlace) => clues.flatMap(({ status }) => status ?? []);

describe('distances and headings', () => {
  test('ten versts south of Łomża, with each clue and its share', () => {
    const text = 'Xqzew, wś, pow. łomżyński, o 10 w. na płd. od Łomży';
    const entry = locate(text);
    expect(kmFrom(destination(LOMZA, 180, 10), entry)).toBeLessThan(1.5);
    const offset = entry.clues.find(({ type }) => type === 'offset');
    expect(text.slice(offset?.start, offset?.end)).toBe('o 10 w. na płd. od Łomży');
    expect(offset).toMatchObject({
      status: 'used',
      rule: expect.stringMatching(/offsets\.rules:\d+/),
      anchors: [{ name: 'Łomża' }],
    });
    expect(offset?.bits).toBeGreaterThan(5);
  });

  test('a heading is a sector, and the radius covers it with the rounding', () => {
    const entry = locate('Xqzew, wś, 6 w. na płd.-wsch. od Ostroga, pow. ostrogski');
    expect(kmFrom(destination(OSTROH, 135, 6.4), entry)).toBeLessThan(1.5);
    expect(entry.radiusKm).toBeGreaterThan(2.5 + 0.53);
    expect(entry.radiusKm).toBeLessThan(10);
  });

  test('a distance alone gives a point at that distance, and a radius that holds the whole ring', () => {
    const entry = locate('Xqzew, wś, pow. łomżyński, 027 w. od Łomży');
    expect(kmFrom(LOMZA, entry)).toBeGreaterThan(19);
    expect(entry.radiusKm).toBeGreaterThan(40);
  });

  test('a heading alone gives a side', () => {
    const entry = locate('Xqzew, młyn, pow. ostrogski, na południe od Ostroga.');
    expect(azimuth(OSTROH, entry as Point)).toBeCloseTo(180, -1.5);
    expect(kmFrom(OSTROH, entry)).toBeGreaterThan(1.5);
  });

  test('"to the north lies X" puts the place south of X', () => {
    const entry = locate('Xqzew, wś, pow. łomżyński. Na płn. leży Brzozówka.', around({ Brzozówka: [[90, 12]] }));
    expect(azimuth(destination(LOMZA, 90, 12), entry as Point)).toBeCloseTo(180, -1.5);
  });

  test('a distance from "the commune" is from its seat', () => {
    const entry = locate(
      'Xqzew, wś, pow. łomżyński, gm. Grabówka, o 8 w. na wsch. od gminy.',
      around({ Grabówka: [[0, 12]] }),
    );
    expect(kmFrom(destination(destination(LOMZA, 0, 12), 90, 8), entry)).toBeLessThan(2);
  });

  test('a distance that is plain wrong does not drag the answer', () => {
    const gazetteer = around({ Grabówka: [[0, 12]], Kalinowo: [[10, 13]] });
    const entry = locate('Xqzew, wś, pow. łomżyński, gm. Grabówka, par. Kalinowo, o 98 w. od Łomży.', gazetteer);
    expect(kmFrom(destination(LOMZA, 5, 12.5), entry)).toBeLessThan(3);
  });

  test('between two villages', () => {
    const entry = locate(
      'Xqzew, wś, pow. łomżyński, między Grabówką a Kalinowem.',
      around({ Grabówka: [[0, 8]], Kalinowo: [[0, 18]] }),
    );
    expect(kmFrom(destination(LOMZA, 0, 13), entry)).toBeLessThan(1.5);
  });

  test('a river cuts a ring', () => {
    const lines = [[destination(LOMZA, 270, 2), destination(LOMZA, 90, 80)]];
    const gazetteer = around({}).withPlaces(
      [{ name: 'Vistula', ...LOMZA, featureClass: 'H', extentKm: 80, lines }],
      'rivers',
    );
    const entry = locate('Xqzew, wś nad Wisłą, pow. łomżyński, o 15 w. od Łomży.', gazetteer);
    expect(kmFrom(destination(LOMZA, 90, 14.5), entry)).toBeLessThan(2);
  });

  test.each([
    ['Ferro', "39° 50'"],
    ['Paris', "19° 50'"],
  ])('a longitude from %s lands in the district, though the text names no meridian', (_, longitude) => {
    const entry = locate(`Xqzew, wś, pow. łomżyński, pod 53° 5' płn. szer. a ${longitude} wsch. dług.`);
    expect(kmFrom({ lat: 53.083, lon: 22.168 }, entry)).toBeLessThan(1);
  });
});

describe('anchors', () => {
  test('namesakes are alternatives, and a second clue picks among them', () => {
    const gazetteer = around({
      Grabówka: [
        [0, 15],
        [180, 15],
      ],
      Kalinowo: [[175, 17]],
    });
    const torn = locate('Xqzew, wś, pow. łomżyński, gm. Grabówka.', gazetteer);
    expect(kmFrom(LOMZA, torn)).toBeGreaterThan(12);
    expect(torn.rivals[0].probability).toBeGreaterThan(0.3);
    expect(torn.radiusKm).toBeGreaterThan(28);

    const settled = locate('Xqzew, wś, pow. łomżyński, gm. Grabówka, par. Kalinowo.', gazetteer);
    expect(kmFrom(destination(LOMZA, 178, 16), settled)).toBeLessThan(2);
    expect(settled.radiusKm).toBeLessThan(12);
  });

  test('a misprinted anchor that is a real place 45 km away is outweighed', () => {
    const gazetteer = around({ Grabówka: [[0, 15]], Kalinowo: [[5, 17]], Podlesie: [[180, 30]] });
    const entry = locate('Xqzew, wś, pow. łomżyński, gm. Grabówka, par. Kalinowo, o 2 w. od Podlesia.', gazetteer);
    expect(kmFrom(destination(LOMZA, 2, 16), entry)).toBeLessThan(3);
    expect(statuses(entry)).toEqual(['used', 'used', 'used', 'outvoted']);
  });

  test('commune and parish side by side outvote a wrong district', () => {
    const entry = locate('Xqzew, wś, pow. łomżyński, gm. Kikoł, par. Sumin.');
    expect(kmFrom(KIKOL, entry)).toBeLessThan(10);
  });

  test('one anchor counts once, in whatever case', () => {
    const gazetteer = around({ Grabówka: [[0, 15]] });
    const once = locate('Xqzew, wś, pow. łomżyński, gm. Grabówka.', gazetteer);
    const twice = locate('Xqzew, wś, pow. łomżyński, gm. Grabówka, par. w Grabówce.', gazetteer);
    expect(twice.radiusKm).toBe(once.radiusKm);
    expect(statuses(twice)).toEqual(['used', 'used', 'repeated']);
  });

  test('a commune named after the place itself is no anchor', () => {
    const entry = locate('Grabówka, wś, pow. łomżyński, gm. Grabówka.', around({ Grabówka: [[0, 15]] }), {
      hideNames: true,
    });
    expect(entry.basis).toBe('clues');
    expect(entry.radiusKm).toBeGreaterThan(25);
  });

  test.each([
    ['Zieluń', 'ZieJuń'],
    ['Komarivka', 'Komarówka'],
    ['Городище', 'Horodyszcze'],
    ['Kuršėnai', 'Kurszany'],
    ['Kąt Brzozowy', 'Brzozowy-Kąt'],
  ])('%s is found as %s', (listed, printed) => {
    const entry = locate(`Xqzew, wś, pow. łomżyński, gm. ${printed}.`, around({ [listed]: [[90, 18]] }));
    expect(kmFrom(destination(LOMZA, 90, 18), entry)).toBeLessThan(3);
  });

  test.each(['łomżyńskl', 'lomzynski', 'łornżyński', 'Łomża'])('pow. %s is the district of Łomża', (name) => {
    expect(kmFrom(LOMZA, locate(`Xqzew, wś, pow. ${name}.`))).toBeLessThan(12);
  });

  test('a place in a later sentence says nothing of the position', () => {
    const entry = locate('Xqzew, wś, pow. lipnowski, gm. Kikoł. Dziedzic zginął w bitwie pod Kockiem.');
    expect(kmFrom(KIKOL, entry)).toBeLessThan(3);
  });
});

describe('the place in the gazetteer', () => {
  test('is the answer where the clues point, whatever the letter case', () => {
    const [mixed, capitals] = ['Derewiczna, wś, pow. radzyński', 'DEREWICZNA, wś, POW. RADZYŃSKI'].map((text) =>
      locate(text),
    );
    expect(mixed).toMatchObject({ basis: 'gazetteer', record: { name: 'Derewiczna' } });
    expect(kmFrom(RADZYN, mixed)).toBeLessThan(30);
    expect([capitals.lat, capitals.lon, capitals.radiusKm]).toEqual([mixed.lat, mixed.lon, mixed.radiusKm]);
  });

  test('is not a namesake elsewhere', () => {
    const gazetteer = around({ Grabówka: [[0, 15]], Kalinowo: [[5, 16]], Zalesie: [[180, 40]] });
    expect(locate('Zalesie, wś, pow. łomżyński, gm. Grabówka, par. Kalinowo.', gazetteer).basis).toBe('clues');
    expect(locate('Zalesie, wś, pow. łomżyński.', around({ Zalesie: [[180, 120]] })).basis).toBe('clues');
  });

  test('may have survived under its alias', () => {
    const entry = locate('Xqzew al. Podlesie, wś, pow. łomżyński.', around({ Podlesie: [[90, 9]] }));
    expect(entry).toMatchObject({ record: { name: 'Podlesie' }, fields: { variants: ['Podlesie'] } });
  });

  test('has its namesakes in the district for rivals, and a radius that holds them', () => {
    const entry = locate(
      'Zalesie, wś, pow. łomżyński.',
      around({
        Zalesie: [
          [0, 10],
          [180, 10],
        ],
      }),
    );
    expect(entry.rivals[0]).toMatchObject({ record: { name: 'Zalesie' }, probability: expect.closeTo(0.5, 1) });
    expect(entry.radiusKm).toBeGreaterThan(19);
  });

  test('is one place, though two gazetteers have it 2 km apart', () => {
    const twin = { name: 'Zalesie', ...destination(LOMZA, 0, 12) };
    const entry = locate(
      'Zalesie, wś, pow. łomżyński.',
      around({ Zalesie: [[0, 10]] }).withPlaces([twin], 'mine', PRIORITY.own),
    );
    expect(entry).toMatchObject({ record: { source: 'mine' }, rivals: [] });
  });

  test('needs no clue when it is a town that has no rival', () => {
    expect(locate('Warszawa, miasto.')).toMatchObject({ record: { name: 'Warsaw' } });
    expect(locate('Łęczyca, miasto, gub. kaliska.').radiusKm).toBeLessThan(5);
    expect(locate('Warszawa, karczma.').lat).toBeNull();
  });

  test('is no village when the entry is a river', () => {
    expect(locate('Zalesie, rzeka, pow. łomżyński.', around({ Zalesie: [[0, 10]] })).basis).toBe('clues');
  });
});

describe('vague and missing clues', () => {
  test.each([
    ['Xqzew, wś zaginiona.', 'it has no clue to its position'],
    ['Xqzew, ob. Zalesie.', 'it only refers to "Zalesie"'],
    ['Xqzew, wś, gm. Qwrtzpix.', 'no gazetteer has a good match for "Qwrtzpix"'],
  ])('%s has no position, and a reason', (text, reason) => {
    expect(locate(text)).toMatchObject({ lat: null, lon: null, radiusKm: null, reason });
  });

  test.each(['Xqzew, wś na Wołyniu.', 'Xqzew, wś na Litwie.'])(
    '%s has the radius of a region, and no district',
    (text) => {
      const entry = locate(text);
      expect(entry.radiusKm).toBeGreaterThan(100);
      expect(entry.fields.district).toBeUndefined();
    },
  );

  test('any run of the idiom gives a point on Earth with a radius, or a reason', () => {
    const pieces = [
      'pow. bielski',
      'gub. wołyńska',
      'gm. Wola',
      'par. Kikoł',
      'o 0 w. od Łomży',
      'o 99999 w. od Wilna',
      '2.) X.',
    ];
    const more = ['między Wolą a Wolą', 'nad Wisłą', 'na płn. od gminy', "pod 99° 5' płn. szer. a 39° wsch. dług."];
    const locator = new Locator(sgkp, builtIn);
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces, ...more)), (chosen) => {
        const entry = locator.locate({ id: 'x', headword: 'Xqzew', text: ['Xqzew, wś', ...chosen].join(', ') });
        for (const { lat, lon, radiusKm, reason } of entry.parts ?? [entry]) {
          if (lat === null) expect(reason).toBeTruthy();
          else expect(Math.abs(lat) <= 90 && Math.abs(lon ?? NaN) <= 180 && (radiusKm ?? NaN) > 0).toBe(true);
        }
      }),
      { numRuns: 60 },
    );
  });
});

describe('sub-entries', () => {
  const text = 'Xqzew, 1.) wś, pow. łomżyński, 12 dm. 2.) X., folw., pow. lipnowski, gm. Kikoł, 3 dm.';

  test('are places of their own, and the line describes the first', () => {
    const { parts = [], ...line } = locate(text);
    expect(line).toEqual({ id: 'entry', ...parts[0] });
    expect(parts).toMatchObject([
      { number: 1, headword: 'Xqzew', fields: { district: 'łomżyński', houses: 12 } },
      { number: 2, headword: 'Xqzew', fields: { district: 'lipnowski', houses: 3 } },
    ]);
    expect(kmFrom(KIKOL, parts[1])).toBeLessThan(3);
  });

  test('are each overruled by their own correction', () => {
    const decisions = [{ verdict: 'pin', lat: 50, lon: 20, at: text.indexOf('folw.') }] as const;
    const { parts = [] } = new Locator(sgkp, builtIn).locate({ id: 'entry', text, decisions });
    expect(parts).toMatchObject([{ basis: 'clues' }, { basis: 'correction', lat: 50, lon: 20 }]);
  });
});

describe("the paper's method", () => {
  const gazetteer = around({
    Grabówka: [
      [0, 10],
      [0, 200],
    ],
    Kalinowo: [[180, 10]],
  });
  const text = 'Xqzew, wś, pow. łomżyński, gm. Grabówka, par. Kalinowo.';

  test('with no falloff is the average of its worked example: each namesake has half a weight', () => {
    const entry = locate(text, gazetteer, { method: 'paper', setting: 'gaussians', falloff: 'none' });
    expect(kmFrom(destination(LOMZA, 0, (10 / 2 + 200 / 2 - 10) / 2), entry)).toBeLessThan(0.1);
  });

  test.each(PAPER_SETTINGS)('is pulled less by a far namesake, the steeper the falloff: %s', (setting) => {
    const errors = FALLOFFS.map((falloff) =>
      kmFrom(LOMZA, locate(text, gazetteer, { method: 'paper', setting, falloff })),
    );
    expect(errors[0]).toBeGreaterThan(errors[2]);
    expect(errors[5]).toBeLessThan(1);
  });

  test('reads distances and headings only in its second setting', () => {
    const south = 'Xqzew, wś, pow. łomżyński, o 20 w. na płd. od Łomży.';
    const [first, second] = PAPER_SETTINGS.map((setting) => locate(south, gazetteer, { method: 'paper', setting }));
    expect(kmFrom(LOMZA, first)).toBeLessThan(0.1);
    expect(kmFrom(destination(LOMZA, 180, 21), second)).toBeLessThan(4);
  });
});
