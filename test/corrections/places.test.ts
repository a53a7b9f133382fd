import { expect, test } from 'vitest';
import { NO_CORRECTIONS, placeDecisions } from '../../src/corrections/index.ts';
import type { PlaceCorrection } from '../../src/corrections/schema.ts';
import { gazetteerOf } from '../../src/gazetteer/index.ts';
import { geoparse } from '../../src/geoparse/geoparse.ts';
import { loadPack } from '../../src/packs/index.ts';
import { DIARY, onDisk } from '../workbench/corpora.ts';

const PIN = { verdict: 'pin', lat: 32, lon: 46 } as const;

async function correct(text: string, places: PlaceCorrection[]) {
  const documents = [{ id: '1', text }];
  const { decisions, orphans } = placeDecisions({ ...NO_CORRECTIONS, places }, documents);
  const pack = await loadPack(`${onDisk(DIARY).folder}/main.rules`);
  const geoparsed = await geoparse(documents, pack, gazetteerOf([{ name: 'Kut', lat: 1, lon: 1 }]), { decisions });
  const pinned = geoparsed.documents[0].mentions.filter(({ how }) => how === 'pinned').map(({ text }) => text);
  return { pinned, reasons: orphans(geoparsed).map(({ reason }) => reason) };
}

test('a place that no rule finds any more keeps its pin', async () => {
  expect(await correct('We sighted\r\nZorba, far off.', [{ place: 'Zorba', ...PIN }])).toEqual({
    pinned: ['Zorba'],
    reasons: [],
  });
});

test('a name that is left only inside another has gone', async () => {
  expect((await correct('We passed Kuteifa.', [{ place: 'Kut', ...PIN }])).reasons).toEqual([
    'the input does not mention "Kut"',
  ]);
});

test('a decision on one mention holds when the rules find it longer, and is reported when they miss it', async () => {
  const places = [{ place: 'Zorba', ...PIN, only: [{ document: 1, text: 'Zorba' }] }];
  expect(await correct('We passed Upper Zorba.', places)).toEqual({ pinned: ['Upper Zorba'], reasons: [] });
  expect((await correct('We sighted Zorba.', places)).reasons).toEqual([
    'the rules do not find that mention of "Zorba" in document "1"',
  ]);
});
