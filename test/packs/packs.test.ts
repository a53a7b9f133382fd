import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { buildPack } from '../../src/packs/build.ts';
import { loadPack } from '../../src/packs/index.ts';
import { storedOr } from '../../src/packs/store.ts';
import { folderWith } from '../cli/rulec.ts';

const RULES = { 'n.rules': 'n <- regexp(/\\d+/)\n' };
const packWith = (settings, files = {}) =>
  folderWith({ 'pack.yaml': `version: 1\nrules: n.rules\n${settings}`, ...RULES, ...files });
const typesIn = (pack, text) => pack.matcher.parse(text).phrases.map(({ type }) => type);

describe('pack.yaml', () => {
  it('takes settings from the files that it names, counted from the file that names each', async () => {
    const folder = packWith('names: names/all.yaml', {
      'names/all.yaml': 'ignoredWords: articles.txt\nspellings: spellings.csv',
      'names/articles.txt': '\uFEFF# Articles\r\nal\r\n\r\nel\r\n',
      'names/spellings.csv': 'Name;Score;Note\r\nplain;0,8;mine\r\nbare;;\r\n',
    });
    expect((await loadPack(folder)).names).toEqual({
      ignoredWords: ['al', 'el'],
      spellings: [{ name: 'plain', score: 0.8 }, { name: 'bare' }],
    });
  });

  it('extends another: mappings merge, lists grow, and a route is replaced', async () => {
    const folder = folderWith({
      'base/n.rules': RULES['n.rules'],
      'base/towns.csv': 'name,lat,lon\n',
      'base/pack.yaml': `{ version: 1, rules: n.rules, gazetteers: [towns.csv],
        names: { ignoredWords: [al], compounds: true }, geocoding: { route: { stops: [A, B] } } }`,
      'mine/pack.yaml': `{ version: 1, extends: ../base,
        names: { ignoredWords: [el] }, geocoding: { route: { stops: [C, D] } } }`,
    });
    const pack = await loadPack(join(folder, 'mine'));
    expect(pack).toMatchObject({
      name: 'mine',
      gazetteers: [join(folder, 'base/towns.csv')],
      names: { ignoredWords: ['al', 'el'], compounds: true },
      geocoding: { route: { stops: ['C', 'D'] } },
    });
    expect(typesIn(pack, '12')).toEqual(['n']);
  });

  it.each([
    ['nmaes: {}', {}, /pack.yaml:3:1: .*did you mean "names"/],
    ['names: absent.yaml', {}, /pack.yaml:3:1: .*absent.yaml" cannot be read/],
    [
      'names: { ignoredWords: al }',
      {},
      /pack.yaml:3:10: names.ignoredWords must be a list, or the name of a .txt file/,
    ],
    ['names: a.yaml', { 'a.yaml': '\ncompounds: 3' }, /a.yaml:2:1: compounds must be true or false/],
    ['names: { spellings: s.csv }', { 's.csv': 'name,score\na,1\nb,high' }, /s.csv:3: column "score": .*a number/],
    ['gazetteers:\n  - absent.csv', {}, /pack.yaml:4:5: there is no .*absent.csv/],
    ['locate: { region: { south: 55, north: 50, west: 0, east: 2 } }', {}, /pack.yaml:3:11: the region's south/],
    ["names: { spellings: [{ name: a, rewrites: [['(', '']] }] }", {}, /pack.yaml:3:\d+: .*a regular expression/],
    ['extends: .', {}, /pack.yaml:3:1: a pack cannot extend itself/],
    ['extends: nowhere', {}, /pack.yaml:3:1: there is no pack "nowhere"/],
    ['', { 'n.rules': 'n <- subtype(nubmer)' }, /n.rules:1:\d+: error/],
  ])('names the place of the fault in %j', async (settings, files, message) => {
    await expect(loadPack(packWith(settings, files))).rejects.toThrow(message);
  });
});

it('reads word lists in the encoding that is named, and rules in UTF-8 all the same', async () => {
  const files = {
    'a.rules': 'town <- "koło" list("towns.csv")\n',
    'towns.csv': Buffer.from('name\n\xA3om\xBFy', 'latin1'),
  };
  const rules = join(folderWith(files), 'a.rules');
  await expect(loadPack(rules)).rejects.toThrow(/towns\.csv.*--encoding/);
  expect(typesIn(await loadPack(rules, { encoding: 'windows-1250' }), 'koło Łomży')).toEqual(['town']);
});

describe('a stored pack', () => {
  it('is built once, and again when any of its files changes', async () => {
    const folder = packWith('names: { ignoredWords: words.txt }', { 'words.txt': 'al' });
    const recipe = { file: join(folder, 'pack.yaml') };
    const build = vi.fn(async () => buildPack(recipe));
    const first = await storedOr(build, recipe);
    expect(await storedOr(build, recipe)).toEqual(first);
    expect(build).toHaveBeenCalledOnce();

    writeFileSync(join(folder, 'words.txt'), 'el');
    const second = await storedOr(build, recipe);
    expect(second.names).toEqual({ ignoredWords: ['el'] });
    expect(second.version).not.toBe(first.version);

    writeFileSync(join(folder, 'n.rules'), 'm <- regexp(/\\d+/)\n');
    expect(typesIn(await loadPack(folder), '12')).toEqual(['m']);
  });
});
