import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { describe, expect, test } from 'vitest';
import { gazetteerOf, PRIORITY } from '../../../src/gazetteer/index.ts';

const inARow = (...names) => gazetteerOf(names.map((name, at) => ({ name, lat: at, lon: 0 })));
const found = (matches) => matches.map(({ place, tier, reason }) => [place.name, tier, reason]);

describe('exact matches', () => {
  test.each(['Łęczyca', 'ŁĘCZYCA', 'Łęczyca'.normalize('NFD'), 'Leczyca'])('%s', (name) => {
    const names = inARow('Łęczyca').names({ spellings: [{ name: 'Polish', letters: { ę: 'en' } }] });
    expect(found(names.search(name, { tier: 'exact' }))).toEqual([['Łęczyca', 'exact', 'same name']]);
  });

  test('punctuation, spaces and ignored words make no difference', () => {
    const names = inARow('‘Alī al-Gharbī').names({ ignoredWords: ['al', 'el'] });
    expect(names.search('Ali el Gharbi', { tier: 'exact' })).toHaveLength(1);
    expect(names.search('Aligharbi', { tier: 'exact' })).toHaveLength(1);
  });

  test('the very spelling outranks another name and one without accents', () => {
    const places = [
      { name: 'Lęka', lat: 0, lon: 0 },
      { name: 'Wola', otherNames: ['Leka'], lat: 1, lon: 0 },
      { name: 'Leka', lat: 2, lon: 0 },
    ];
    const matches = gazetteerOf(places).names().search('Leka');
    expect(matches.map(({ place }) => place.name)).toEqual(['Leka', 'Lęka', 'Wola']);
    expect(matches[0].score).toBe(1);
    expect(matches[2].reason).toBe('also called "Leka"');
  });

  test.each(['', '—', 'constructor', 'a '.repeat(5000)])('a text that is no name finds nothing (%#)', (name) => {
    expect(inARow('Wola', '?').names().search(name, { tier: 'fuzzy' })).toEqual([]);
  });
});

describe("a pack's tables", () => {
  const endings = { y: ['a'], ej: ['a'], i: ['a'] };

  test('endings are undone on every word, and only when asked', () => {
    const names = inARow('Stara Wola').names({ endings });
    expect(found(names.search('Starej Woli'))).toEqual([['Stara Wola', 'inflected', 'inflected form of "stara wola"']]);
    expect(names.search('Starej Woli', { tier: 'exact' })).toEqual([]);
  });

  test('the caller may supply base forms', () => {
    expect(
      inARow('Ostróg')
        .names()
        .search('Ostroga', { baseForms: ['Ostróg'] })[0].tier,
    ).toBe('inflected');
  });

  test('a slip of OCR combines with an ending', () => {
    const names = inARow('Łomża').names({ endings, confusions: { rn: ['m'] } });
    expect(names.search('Łornży')[0].reason).toBe('inflected form of "łornża"; "rn" read as "m"');
    expect(names.search('Łornży', { tier: 'inflected' })).toEqual([]);
  });

  test('compounds match reversed, then without optional words, then by one word', () => {
    const tables = { compounds: true, optionalWords: ['stara', 'nowa'] };
    const names = inARow('Wola-Korycka', 'Nowa Wola', 'Wola', 'Stara Wola', 'Stara Huta').names(tables);
    const order = names.search('Wola Stara').map(({ place }) => place.name);
    expect(order).toEqual(['Stara Wola', 'Wola', 'Nowa Wola', 'Wola-Korycka']);
  });

  test('a spelling joins Latin and Cyrillic', () => {
    const slavic = { name: 'Slavic', letters: { cz: 'ch', w: 'v' }, rewrites: [['y', 'i']] };
    const names = inARow('Бровичи').names({ spellings: [slavic] });
    expect(found(names.search('Browiczy'))).toEqual([['Бровичи', 'variant', 'same as "Бровичи" by Slavic (brovichi)']]);
  });

  describe('a consonant skeleton', () => {
    const skeleton = {
      name: 'consonants',
      score: 0.7,
      rewrites: [
        ['h$|[aeiou]', ''],
        ['(.)\\1', '$1'],
      ],
      letters: { ة: '' },
    };
    const tables = { spellings: [{ name: 'plain' }, skeleton] };

    test('offers Basra for Bussorah, and says by which rule', () => {
      const [match] = inARow('Basra').names(tables).search('Bussorah');
      expect(match.reason).toBe('same as "Basra" by consonants (bsr)');
      expect(match.score).toBeLessThan(0.7);
    });

    test('reaches Arabic script', () => {
      const names = inARow('بصرة').names(tables);
      expect(names.search('Bussorah')).toHaveLength(1);
      expect(names.key('Bussorah', 'consonants')).toBe(names.key('بصرة', 'consonants'));
    });

    test('may keep to some scripts', () => {
      const names = inARow('Басра', 'Baṣra’', 'بصرة').names({
        spellings: [{ name: 'plain' }, { ...skeleton, scripts: ['Latin', 'Arabic'] }],
      });
      expect(names.search('Bussorah')).toMatchObject([{ name: 'Baṣra’', spelling: 'consonants' }, { name: 'بصرة' }]);
    });

    test('reaches outside a circle only for prominent places', () => {
      const far = { lat: 50, lon: 50 };
      const names = gazetteerOf([
        { ...far, name: 'Basra', population: 900 },
        { ...far, name: 'Bisra' },
        { ...far, name: 'Bussorah' },
      ]).names(tables);
      const options = { within: { lat: 0, lon: 0, radiusKm: 9 }, elsewhere: { minPopulation: 500 } };
      expect(names.search('Bussorah', options).map(({ name }) => name)).toEqual(['Bussorah', 'Basra']);
    });

    test('can be left out', () => {
      expect(inARow('Basra').names(tables).search('Bussorah', { spellings: [] })).toEqual([]);
    });
  });

  test('a bad rewrite is named', () => {
    const spellings = [{ name: 'odd', rewrites: [['(', '']] }];
    expect(() => inARow().names({ spellings })).toThrow(/spelling "odd" is wrong/);
  });
});

test('a fuzzy search finds just the names that are near enough', () => {
  const word = fc.stringMatching(/^[abcd]{1,10}$/);
  const edited = fc.tuple(fc.nat(10), fc.nat(2), fc.stringMatching(/^[a-f]{0,2}$/));
  fc.assert(
    fc.property(word, fc.array(edited, { maxLength: 30 }), (sought, edits) => {
      const listed = edits.map(([at, cut, put]) => sought.slice(0, at) + put + sought.slice(at + cut)).filter(Boolean);
      const allowed = sought.length < 4 ? 0 : sought.length < 8 ? 1 : 2;
      const matches = inARow(...listed)
        .names()
        .search(sought, { tier: 'fuzzy' });
      const expected = listed.filter((name) => distance(name, sought) <= allowed);
      expect(matches.map(({ name }) => name).sort()).toEqual(expected.sort());
    }),
  );
});

test('a search keeps to its circle, classes and limit', () => {
  const names = gazetteerOf([
    { name: 'Wola', lat: 52, lon: 21 },
    { name: 'Wola', lat: 52.1, lon: 21, featureClass: 'H' },
    { name: 'Wola', lat: 50, lon: 21 },
  ]).names();
  const within = { lat: 52, lon: 21, radiusKm: 30 };
  expect(names.search('Wolo', { within, tier: 'fuzzy' })).toHaveLength(2);
  expect(names.search('Wola', { within, classes: 'H' }).map(({ place }) => place.lat)).toEqual([52.1]);
  expect(names.search('Wola', { limit: 1 })).toHaveLength(1);
});

describe('duplicates', () => {
  const known = gazetteerOf([
    { name: 'Kut', otherNames: ['Coot'], lat: 32.5, lon: 45.82, population: 9000, featureCode: 'PPLA' },
  ]);

  test("a user's row replaces a record nearby, and keeps what only that knew", () => {
    const matches = known
      .withPlaces([{ name: 'Coot', lat: 32.51, lon: 45.82 }], 'mine.csv')
      .names()
      .search('Coot');
    expect(matches.map(({ place }) => place)).toMatchObject([
      { name: 'Coot', lat: 32.51, source: 'mine.csv', priority: PRIORITY.own, population: 9000, featureCode: 'PPLA' },
    ]);
  });

  test("a user's row outranks a larger namesake elsewhere", () => {
    const matches = known
      .withPlaces([{ name: 'Kut', lat: 31, lon: 45 }], 'mine.csv')
      .names()
      .search('Kut');
    expect(matches.map(({ place }) => place.source)).toEqual(['mine.csv', 'list']);
  });

  test("two rows of a user's list stay two", () => {
    const rows = [0, 0.001].map((lat) => ({ name: 'Mill', lat, lon: 0 }));
    const matches = gazetteerOf(rows, 'mine.csv', PRIORITY.own).names().search('Mill');
    expect(matches.map(({ place }) => place.id)).toEqual(['mine.csv:Mill', 'mine.csv:Mill#2']);
  });
});
