import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { listFiles, readDocuments } from '../../src/formats/documents.ts';
import { MAX_DOCUMENT_LENGTH } from '../../src/formats/limits.ts';
import { folderWith } from '../cli/rulec.ts';
import { collect, read, readPiped } from './inputs.ts';

const wola = { id: 'a', headword: 'Wola', text: 'Wola, wś; "stara".' };
const kut = { id: 'b', text: 'Kut\r\non the Tigris' };

describe('files and folders', () => {
  it('reads a folder in natural order, and tells what it passes over', async () => {
    const skipped = [];
    const files = { '10.txt': 'c', '2.txt': '\uFEFFa\r\n', '9/1.TXT': '', '.hidden.txt': 'x', 'scan.pdf': 'x' };
    expect(await read(files, { onSkip: (file) => skipped.push(basename(file)) })).toEqual([
      { id: '2', text: 'a\r\n' },
      { id: '1', text: '' },
      { id: '10', text: 'c' },
    ]);
    expect(skipped).toEqual(['scan.pdf']);
  });

  it('takes a .txt for a table only if it has a header with tabs, as Excel saves it', async () => {
    expect(await read({ 'a.txt': 'ID\tText\r\n7\tWola\r\n', 'b.txt': 'Notes, text, maps' })).toEqual([
      { id: '7', text: 'Wola' },
      { id: 'b', text: 'Notes, text, maps' },
    ]);
  });

  it('does not follow a link round in a circle', () => {
    const folder = folderWith({ 'a.txt': 'a' });
    symlinkSync(folder, join(folder, 'loop'));
    expect(listFiles([folder])).toEqual([join(folder, 'a.txt')]);
  });

  it('goes on after a missing file and an empty folder', async () => {
    const items = await collect(readDocuments(['/no/such.txt', folderWith({}), folderWith({ 'a.txt': 'a' })]));
    expect(items).toMatchObject([
      { message: '/no/such.txt: cannot be read: no such file or directory' },
      { message: expect.stringContaining('holds no file') },
      { id: 'a', line: 1 },
    ]);
  });
});

describe('encodings', () => {
  const windows1250 = Buffer.from([0xa3, 0x6f, 0x6d, 0xbf, 0x61]);

  it.each([windows1250, Buffer.from('Kut', 'utf16le'), Buffer.from('ż').subarray(0, 1)])(
    'refuses bytes that are not UTF-8, naming file and option',
    async (bytes) => {
      expect(await read({ 'a.txt': bytes, 'b.txt': 'b' })).toEqual([
        expect.stringMatching(/^a\.txt:1: .*--encoding/),
        { id: 'b', text: 'b' },
      ]);
    },
  );

  it('names the line of the first such byte, however far down', async () => {
    const bytes = Buffer.concat([Buffer.from('Łomża\n'.repeat(20_000)), windows1250]);
    expect(await read({ 'a.txt': bytes })).toEqual([expect.stringMatching(/^a\.txt:20001: /)]);
  });

  it('says what to do with a workbook', async () => {
    const path = join(folderWith({ 'a.xlsx': 'PK\x03\x04\0' }), 'a.xlsx');
    expect((await readDocuments([path]).next()).value.message).toContain('save the sheet as CSV');
  });

  it('refuses UTF-16 of the other byte order', async () => {
    const files = { 'a.txt': Buffer.from('\uFEFFKut', 'utf16le').swap16() };
    expect(await read(files, { encoding: 'utf-16' })).toEqual([expect.stringContaining('byte order')]);
    expect(await read(files, { encoding: 'utf-16be' })).toEqual([{ id: 'a', text: 'Kut' }]);
  });

  it('refuses to garble UTF-8 that is said to be in a one-byte encoding', async () => {
    const capitals = Buffer.from([0x52, 0xd3, 0xaf, 0x41]);
    const files = { 'a.txt': 'Łomża', 'b.txt': '\uFEFFŁuck', 'c.txt': 'Kut', 'd.txt': capitals };
    expect(await read(files, { encoding: 'windows-1250' })).toEqual([
      expect.stringContaining('a.txt: this is UTF-8, not windows-1250'),
      { id: 'b', text: 'Łuck' },
      { id: 'c', text: 'Kut' },
      { id: 'd', text: 'RÓŻA' },
    ]);
  });

  it('reads the encoding that is named', async () => {
    expect(await read({ 'a.txt': windows1250 }, { encoding: 'windows-1250' })).toEqual([{ id: 'a', text: 'Łomża' }]);
    await expect(read({}, { encoding: 'klingon' })).rejects.toThrow('--encoding "klingon" is unknown');
  });
});

describe('records', () => {
  it.each([
    ['a.csv', 'Entries\n\nID;Headword;Text\na; Wola ;"Wola, wś; ""stara""."\n;;\nb;;"Kut\r\non the Tigris"\n'],
    ['a.jsonl', `${JSON.stringify(wola)}\r\n\r\n${JSON.stringify({ ...kut, headword: null })}`],
    ['a.json', JSON.stringify([wola, kut], null, 2)],
    ['a.json', `${JSON.stringify(wola)}\n${JSON.stringify(kut)}`],
    ['a.jsonl', JSON.stringify([wola, kut])],
  ])('reads %s', async (name, content) => {
    expect(await read({ [name]: content })).toEqual([wola, kut]);
  });

  it('reads any documents from a pipe, wherever its chunks end', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'aż𝔄 ,;"\\[]{}\r\n') }).map((text) => `x${text}`);
    const documents = fc.array(fc.record({ id: fc.stringMatching(/^\w+$/), text }), { minLength: 1 });
    const layout = fc.constantFrom(
      (all) => JSON.stringify(all, null, 1),
      (all) => all.map((one) => JSON.stringify(one)).join('\r\n'),
      (all) => Papa.unparse(all),
    );
    await fc.assert(
      fc.asyncProperty(documents, layout, fc.integer({ min: 1, max: 9 }), async (all, write, size) => {
        expect(await readPiped(write(all), {}, size)).toEqual(all);
      }),
    );
  });

  it('takes the columns that the user names, and numbers records without an id', async () => {
    expect(
      await read({ 'v.tsv': 'Hasło\tTreść\nWola\twś\n' }, { textColumn: 'treść', headwordColumn: 'hasło' }),
    ).toEqual([{ id: 'v-1', headword: 'Wola', text: 'wś' }]);
    expect(await read({ 'v.csv': 'Hasło,Treść\nWola,wś\n' })).toEqual([
      expect.stringMatching(/^v\.csv:1: no column is named "text" \(found: Hasło, Treść\).*--text-column/),
    ]);
  });

  it('finds a header under any number of empty lines', async () => {
    expect(await read({ 'a.csv': `${'\n'.repeat(70)}text\nKut\n` })).toEqual([{ id: 'a-1', text: 'Kut' }]);
  });

  it('reports each bad line of JSON Lines and reads the others', async () => {
    const deep = `{"text":"x","a":${'['.repeat(300)}${']'.repeat(300)}}`;
    const lines = ['{"id":7,"text":"a"}', '{"text":', '"b"', '{"txt":"c"}', '{"text":[1]}', deep, '{"text":"d"}'];
    expect(await read({ 'a.jsonl': lines.join('\n') })).toEqual([
      { id: '7', text: 'a' },
      expect.stringContaining('a.jsonl:2: this is not valid JSON'),
      expect.stringContaining('a.jsonl:3: a record must be a JSON object'),
      expect.stringContaining('a.jsonl:4: no column is named "text"'),
      'a.jsonl:5: column "text": expected text, found [1]',
      expect.stringContaining('a.jsonl:6: this nests deeper'),
      { id: 'a-7', text: 'd' },
    ]);
  });

  it('reports a bad item of an array, and an array that is cut short', async () => {
    expect(await read({ 'a.json': '[\n{"text": oops},\n{"text": "b"},\n' })).toEqual([
      expect.stringContaining('a.json:2: this is not valid JSON'),
      { id: 'a-2', text: 'b' },
      'a.json:4: the file ends before its array is closed',
    ]);
  });

  it('refuses what is past the size limit', async () => {
    const long = JSON.stringify({ text: 'x'.repeat(MAX_DOCUMENT_LENGTH) });
    const refusal = (name) => expect.stringMatching(new RegExp(`^${name}:1: .* longer than the limit`));
    expect(await read({ 'a.jsonl': `${long}\n{"text":"b"}`, 'b.txt': long, 'c.json': long })).toEqual([
      refusal('a.jsonl'),
      { id: 'a-2', text: 'b' },
      refusal('b.txt'),
      refusal('c.json'),
    ]);
  });
});

describe('a dictionary as one text', () => {
  const entries = { start: '\\p{Lu}\\p{L}+,', notAfter: 'gm\\.$', ignore: '\\d+', headword: '(\\p{L}+),' };

  it.each(['NFC', 'NFD'])('is split as the pack says, in %s', async (form) => {
    const [preface, first, second] = ['Tom I\r\n', 'Żabno, wś, gm.\r\nWola, 3 dm.\r\n', 'Łąka, folw.'].map((text) =>
      text.normalize(form),
    );
    expect(await read({ 'v.txt': `${preface}${first}12\r\n${second}` }, { entries })).toEqual([
      { id: 'v-1', text: preface },
      { id: 'v-2', headword: 'Żabno', text: first },
      { id: 'v-3', headword: 'Łąka', text: second },
    ]);
  });

  it('names a lone entry after its file, and finds the headword that a record lacks', async () => {
    const files = { 'a.txt': '\nWola, wś', 'b.jsonl': '{"text":"Kut, town"}\n{"text":"K., town","headword":"Kut"}' };
    expect(await read(files, { entries })).toMatchObject([
      { id: 'a', headword: 'Wola' },
      { headword: 'Kut' },
      { headword: 'Kut' },
    ]);
  });

  it('names a setting that is no regular expression', async () => {
    await expect(read({}, { entries: { start: '(' } })).rejects.toThrow('entries.start is wrong');
  });
});
