import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Fault } from '../../../src/fault.ts';
import { loadPack } from '../../../src/packs/index.ts';
import { folderWith } from '../../cli/rulec.ts';
import { english, found, mentionsOf, tagged } from './tagger.ts';

const svoboda = await loadPack('svoboda');

const packOf = (rules: string) => loadPack(join(folderWith({ 'own.rules': rules }), 'own.rules'));

describe('spans', () => {
  test.each([
    ['a name that no gazetteer has', 'From Baghdad by Zzyqra to Basra.', ['Baghdad', 'Zzyqra', 'Basra']],
    ['a direction', 'The mill stands South of Ostrog, Volhynia.', ['Ostrog', 'Volhynia']],
    ['a bracket', 'Left Amara (two hours late).', ['Amara']],
    ['four words', 'We reached Nowe Miasto nad Pilicą at dusk.', ['Nowe Miasto nad Pilicą']],
    ['a particle', 'We passed Ali el Gharbi.', ['Ali el Gharbi']],
    ['capitalised neighbours', 'At Noon Passed Gorna.', ['Gorna']],
    ['capitals', 'WE ARRIVED AT GORNA AND LEFT FOR AMARA.', ['GORNA', 'AMARA']],
    ['a street', 'He lives in Baghdad Street, in Lublin.', ['Lublin']],
    ['a wrapped line', 'We reached Kalat\r\nSaleh.', ['Kalat\r\nSaleh']],
    ['a paragraph', 'We reached Gorna\n\nZorba was ill.', ['Gorna']],
    ['ordinary words that the gazetteer lists', 'Very Cold. The United States are far.', ['United States']],
    ['two names run together', 'We came via Boston Bombay.', ['Boston', 'Bombay']],
    ['a soft hyphen', 'We reached Zor\u00adba. ZOR\u00adBA is small.', ['Zor\u00adba', 'ZOR\u00adBA']],
    ['a town among its neighbours', 'We left Bolton. Buxton was wet.', ['Bolton', 'Buxton']],
    ['the same far from them', 'We left Baghdad. Buxton was wet.', ['Baghdad']],
    ['a respelt town after a weak cue', 'A letter from Falujah, and one from Zorbania.', ['Falujah']],
    ['a stray word after a famous name', 'Baghdad! We reached Baghdad Zorba met us.', ['Baghdad', 'Baghdad']],
  ])('%s', (_, text, names) => expect(found(text)).toEqual(names));

  test('a generic term is in the text and not in the name', () => {
    expect(mentionsOf('We crossed the Zab river.')).toMatchObject([{ text: 'Zab river', name: 'Zab', kind: 'river' }]);
  });

  test('composed and decomposed accents are one place, at offsets into the text as given', () => {
    const texts = ['a\r\n𝔄 near Łęczyca.', 'Łęczyca again'.normalize('NFD')];
    expect(mentionsOf(texts)).toMatchObject([
      { start: 11, end: 18, place: 'Łęczyca' },
      { start: 0, end: 8, place: 'Łęczyca' },
    ]);
  });

  test('in any text, mentions are in order, apart, and spell their slices', () => {
    const words = [
      'at',
      'Mr',
      'Zorba',
      'Baghdad',
      'el',
      'river',
      'the',
      'S.S.',
      ',',
      '\n',
      'K.',
      'é',
      '𝔄',
      '6,,5',
      '[A1_2]',
    ];
    const texts = fc.array(fc.constantFrom(...words), { maxLength: 30 }).map((chosen) => chosen.join(' '));
    const holds = (text: string): void => {
      mentionsOf(text, { pack: svoboda }).forEach((mention, i, all) => {
        expect(text.slice(mention.start, mention.end)).toBe(mention.text);
        expect(mention.start).toBeGreaterThanOrEqual(i > 0 ? all[i - 1].end : 0);
      });
    };
    fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 150 });
  });
});

describe('evidence', () => {
  test('a name in a sure context is found in every document', () => {
    expect(found('Zorba dates are dear.')).toEqual([]);
    expect(found(['Zorba dates are dear.', 'We anchored at Zorba.', 'ZORBA!'])).toEqual(['Zorba', 'Zorba', 'ZORBA']);
  });

  test('a famous name needs no context, and a small town needs one', () => {
    expect(found('Bombay ducks, Buxton water.')).toEqual(['Bombay']);
  });

  test('a ship and a person leave a town its name', () => {
    const text = 'The S.S. Baghdad took Mr Boston from Baghdad to Boston.';
    expect(mentionsOf(text).map(({ start }) => start)).toEqual([37, 48]);
  });

  test('a strong context holds against one namesake', () => {
    expect(mentionsOf('Mr Zorba is ill. We reached Zorba.')).toMatchObject([{ start: 28 }]);
  });

  test('a name that is mostly a person is no place after "at"', () => {
    expect(found('We dined at Zorba.')).toEqual(['Zorba']);
    expect(found('We dined at Zorba. Mr Zorba is well. Zorba said so.')).toEqual([]);
  });

  test('a word or a given name is a place only in context', () => {
    const text = 'Reading tires Florence. We arrived at Reading, and then sailed for Florence.';
    expect(mentionsOf(text).map(({ start }) => start)).toEqual([38, 67]);
  });

  test('a name that sounds like a place needs no context, and a slip for one a weak context', () => {
    const text = 'Gherrarah melons. Gherrana figs. A boat from Gherrera.';
    expect(found(text)).toEqual([]);
    expect(found([text, 'We reached Gherrara.'])).toEqual(['Gherrarah', 'Gherrera', 'Gherrara']);
  });

  test("the user's gazetteer and the pack's route need no context", () => {
    expect(found('Azair is a tomb.')).toEqual([]);
    expect(found('Azair is a tomb.', { own: ['Azair'] })).toEqual(['Azair']);
    expect(found('Azair is a tomb.', { pack: svoboda })).toEqual(['Azair']);
  });
});

describe("a user's names", () => {
  test('an accepted name is found whatever its words, but not as a person', () => {
    const names = [
      { name: 'Bridge of Boats', verdict: 'place' } as const,
      { name: 'Lynch', verdict: 'place' } as const,
    ];
    const text = 'A bridge of boats. The Bridge of Boats sank. Mr Lynch came aboard.';
    expect(found(text, { names })).toEqual(['Bridge of Boats']);
  });

  test('a rejected name is no place in any context', () => {
    const names = [{ name: 'lynch', verdict: 'not-a-place' } as const];
    expect(found('We anchored at Lynch.', { names })).toEqual([]);
  });

  test("the user's list overrules the pack's", () => {
    const pack = { ...english, tagging: { accept: ['Zorba'], reject: ['Baghdad', 'Bombay'] } };
    expect(found('Zorba, Baghdad, Bombay', { pack, names: [{ name: 'Bombay', verdict: 'place' }] })).toEqual([
      'Zorba',
      'Bombay',
    ]);
  });
});

describe("a user's rules", () => {
  test('a rule without a weight is sure, and its name is found again outside blocks', async () => {
    const pack = await packOf(`import "rulec:geo"
toponym <- <&"bei" n:regexp(/\\p{Lu}\\p{L}+/) => { name: n }
block toponym <- "Herr" any`);
    expect(mentionsOf('Ulm? Herr Ulm wohnt bei Ulm.', { pack }).map(({ start }) => start)).toEqual([0, 24]);
  });

  test('a document over its budget costs only itself', async () => {
    const pack = await loadPack('english', { budget: { depth: 3 } });
    const faults: Fault[] = [];
    const documents = tagged(['At 6 we left Zorba', 'nothing'], { pack, onFault: (fault) => faults.push(fault) });
    expect(documents.map(({ mentions }) => mentions)).toEqual([[], []]);
    expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining('document "1"')]);
  });
});
