import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ChangedOnDisk } from '../../src/corrections/guarded-file.ts';
import { readCorrections } from '../../src/corrections/read.ts';
import { Ledger } from '../../src/corrections/ledger.ts';
import { folderWith } from '../cli/rulec.ts';

const WRITTEN = `# Checked against the 1908 chart.
version: 1
places:
  # Upper river
  - place: Coot # the diarist's spelling
    verdict: pin
    lat: 32.5
    lon: 45.8
    note: by the bridge
  # Lower river
  - place: Lynch
    verdict: not-a-place
  - place: Azair
    verdict: unknown
`;
const UNKNOWN = { section: 'places', set: { place: 'Zzyqra', verdict: 'unknown' } } as const;

function open(text?: string) {
  const folder = folderWith(text === undefined ? {} : { 'corrections.yaml': text });
  const file = join(folder, 'corrections.yaml');
  return { folder, file, ledger: new Ledger(file), read: () => readFileSync(file, 'utf8') };
}

test('the file is made by the first decision, with its version, and no draft is left', () => {
  const { folder, file, ledger, read } = open();
  expect(existsSync(file)).toBe(false);
  ledger.apply([UNKNOWN]);
  expect(read()).toMatch(/^version: 1\nplaces:\n {2}- place: Zzyqra\n {4}verdict: unknown\n/m);
  expect(readdirSync(folder)).toEqual(['corrections.yaml']);
});

test.each(['\n', '\r\n'])('an edit changes only its own line (%j)', (end) => {
  const { ledger, read } = open(WRITTEN.replaceAll('\n', end));
  ledger.apply([{ section: 'places', index: 0, set: { lat: 32.51 } }]);
  expect(read()).toBe(WRITTEN.replace('32.5', '32.51').replaceAll('\n', end));
});

test('the comment above a removed correction stays', () => {
  const { ledger, read } = open(WRITTEN);
  ledger.apply([{ section: 'places', index: 1 }]);
  expect(read()).toContain('# Lower river\n  - place: Azair');
});

test('undo gives back the very text, a step at a time', () => {
  const { ledger, read } = open(WRITTEN);
  ledger.apply([UNKNOWN, { section: 'places', index: 0 }]);
  const between = read();
  ledger.apply([{ section: 'places', index: 0 }]);
  ledger.undo();
  expect(read()).toBe(between);
  ledger.undo();
  expect([read(), ledger.canUndo, ledger.corrections.places.length]).toEqual([WRITTEN, false, 3]);
});

test('a change on disk is not overwritten, by an edit or an undo, until it has been read', () => {
  const { file, ledger, read } = open();
  ledger.apply([UNKNOWN]);
  writeFileSync(file, WRITTEN);
  expect(() => ledger.apply([UNKNOWN])).toThrow(ChangedOnDisk);
  expect(() => ledger.undo()).toThrow(ChangedOnDisk);
  expect(read()).toBe(WRITTEN);

  expect(ledger.reload()).toBe(true);
  ledger.apply([UNKNOWN]);
  expect(readCorrections(file).places.map(({ place }) => place)).toEqual(['Coot', 'Lynch', 'Azair', 'Zzyqra']);
});

test('a file that is broken meanwhile stays as it is', () => {
  const { file, ledger, read } = open(WRITTEN);
  writeFileSync(file, 'version: 1\nplaces: [');
  expect(() => ledger.reload()).toThrow('corrections.yaml:2');
  expect(() => ledger.apply([UNKNOWN])).toThrow(ChangedOnDisk);
  expect(read()).toBe('version: 1\nplaces: [');
});

test('an edit that would not read back is refused whole', () => {
  const { ledger, read } = open(WRITTEN);
  expect(() => ledger.apply([UNKNOWN, { section: 'places', index: 0, set: { lat: 152 } }])).toThrow(
    'lat must be <= 90',
  );
  expect([read(), ledger.corrections.places.length]).toEqual([WRITTEN, 3]);
});

test.each([
  ['version: 2\n', 'update rulec'],
  ['places: []\n', 'lacks "version"'],
  ['version: 1\nplaces:\n  - place: Kut\n    verdict: pin\n', 'corrections.yaml:3:5: a pin needs "lat" and "lon"'],
  ['version: 1\nplaces:\n  - place: Kut\n    verdict: unknown\n    exept: []\n', 'did you mean "except"?'],
])('%j is refused', (text, message) => {
  expect(() => open(text)).toThrow(message);
});

test('ids are read as written, and empty sections are allowed', () => {
  const { ledger } = open('\uFEFFversion: 1\nplaces:\nentries:\n  - { id: 007, verdict: unknown }\n');
  ledger.apply([UNKNOWN]);
  expect(ledger.corrections).toMatchObject({ entries: [{ id: '007' }], places: [{ place: 'Zzyqra' }] });
});
