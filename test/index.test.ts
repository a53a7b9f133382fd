import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { compile, Fault, geoparse, loadPack, locate, openGazetteer, parse } from '../src/index.ts';
import { folderWith, rulec } from './cli/rulec.ts';

/** Written in the style of the dictionary. */
const ENTRY = 'Xqzew, wś, pow. łomżyński, o 10 w. na płd. od Łomży.';

describe('compile', () => {
  it('gives a module, its types and a parse to call, from text that is in no file', async () => {
    const { code, declarations, parse } = await compile('n.rules', { source: 'n <- x:regexp(/\\d+/) => number(x)' });
    expect(code).toContain('from "rulec/runtime"');
    expect(declarations).toContain('parse');
    expect(parse('12 houses').phrases).toMatchObject([{ type: 'n', value: 12 }]);
  });

  it('throws one fault with every error', async () => {
    const fault = await compile('n.rules', { source: 'a <- b\nc <- d\n' }).catch((error) => error);
    expect(fault).toBeInstanceOf(Fault);
    expect(fault.diagnostics.filter(({ severity }) => severity === 'error')).toHaveLength(2);
  });
});

describe('with a dictionary', () => {
  let pack;
  beforeAll(async () => void (pack = await loadPack('sgkp')));

  it.each(Object.entries({ parse, locate }))("%s gives the command's line", async (command, call) => {
    const { lines } = await rulec([command, '--pack', 'sgkp'], { input: JSON.stringify({ id: '1', text: ENTRY }) });
    expect([JSON.parse(JSON.stringify(await call(ENTRY, pack)))]).toEqual(lines);
  });

  it('locate heeds the gazetteer and the options of each call', async () => {
    const own = join(folderWith({ 'own.csv': 'name,lat,lon\nXqzew,53.09,22.05\n' }), 'own.csv');
    const gazetteer = await openGazetteer({ pack, sources: [own] });
    expect(await locate(ENTRY, pack, { gazetteer })).toMatchObject({ lat: 53.09, basis: 'gazetteer' });
    expect(await locate(ENTRY, pack, { gazetteer, hideNames: true })).toMatchObject({ basis: 'clues' });
    expect(await locate(ENTRY, pack)).toMatchObject({ basis: 'clues' });
  });

  it('locate is not moved by decomposed accents or Windows line ends', async () => {
    const text = `Xqzew, wś, ${'żyzne łąki, późne żniwa,\n'.repeat(12)} pow. łomżyński, o 10 w. na płd. od Łomży.`;
    const [{ lat, lon, radiusKm }, saved] = await Promise.all(
      [text, text.normalize('NFD').replaceAll('\n', '\r\n')].map((each) => locate(each, pack)),
    );
    expect(lat).toBeCloseTo(53.1, 0);
    expect(saved).toMatchObject({ lat, lon, radiusKm });
  });

  it('refuses what is no text', () => {
    expect(() => parse({ content: ENTRY }, pack)).toThrow('"text"');
  });

  it("refuses a pack's name in place of the pack", async () => {
    await expect(locate(ENTRY, 'sgkp')).rejects.toThrow('await loadPack(name)');
  });
});

it('geoparse takes one text or a corpus', async () => {
  const pack = await loadPack('english');
  const { documents, places } = await geoparse(['We arrived at Baghdad.', { id: 'b', text: 'We left Baghdad.' }], pack);
  expect(documents.map(({ id }) => id)).toEqual(['1', 'b']);
  expect(places).toMatchObject([{ name: 'Baghdad', mentions: 2, lat: expect.closeTo(33.3, 0) }]);
  expect((await geoparse('We arrived at Baghdad.', pack)).documents).toEqual(
    [documents[0]].map(({ id }) => ({ id, mentions: [expect.objectContaining({ text: 'Baghdad' })] })),
  );
});
