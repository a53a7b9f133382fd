import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bratFiles } from '../../../src/formats/write/brat.ts';
import { collect, read } from '../inputs.ts';
import { day, days, entries, entry, parses, write } from './results.ts';

describe('TEI', () => {
  it('lists a place once, and refers to it from each mention', async () => {
    const xml = await write('tei', days);
    expect(xml.match(/<place xml:id="place-Basra"/g)).toHaveLength(1);
    expect(xml.match(/ref="#place-Basra"/g)).toHaveLength(3);
    expect(xml).toContain('<geo>30.5 47.78</geo>');
  });

  it('marks just the name after a line end and an astral letter', async () => {
    expect(await write('tei', days)).toContain('a&#13;\n𝔄 near <placeName ref="#place-Kut">Kut</placeName>');
  });

  it('nests phrases, and has no listPlace without places', async () => {
    const xml = await write('tei', parses);
    expect(xml).toContain('o <seg type="length"><seg type="number">5</seg> w.</seg>');
    expect(xml).not.toContain('listPlace');
  });

  it('reads back as the same documents, however clues overlap', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'aż <&>"\r\n\t'), minLength: 8 }).map((text) => `Wola${text}`);
    const clue = fc
      .tuple(fc.nat(6), fc.nat(5))
      .map(([start, length]) => ({ type: 'near', start: start + 1, end: start + length + 1 }));
    await fc.assert(
      fc.asyncProperty(text, fc.array(clue), async (text, clues) => {
        const result = entry('1 "&"', 'Wola', text, { clues });
        expect(await read({ 'out.xml': await write('tei', [result]) })).toEqual([result.document]);
      }),
      { numRuns: 40 },
    );
  });
});

describe('brat', () => {
  it('counts code points, and splits a span at a line break', async () => {
    expect(await write('brat', [days[0]])).toMatch(/^T1\tLocation 10 13\tKut\n/);
    expect([...days[0].document.text].slice(10, 13).join('')).toBe('Kut');
    expect(await write('brat', [day('1', 'Kut\r\nel Amara')])).toMatch(/^T1\tLocation 0 3;5 13\tKut el Amara\n/);
  });

  it('links a mention to its record, and notes its point', async () => {
    expect((await write('brat', [days[2]])).split('\n')).toEqual([
      'T1\tLocation 5 11\tBasreh',
      'N1\tReference T1 GeoNames:99532\tBasrah',
      '#1\tAnnotatorNotes T1\tBasra: 30.5, 47.78 ± 5 km',
      '',
    ]);
  });

  it('gives each document a safe name of its own, and its text unaltered', async () => {
    const files = await collect(bratFiles([day('../a', 'x\r\n'), day('../A', 'Kut')], { job: 'geoparse' }));
    expect(files.map(({ name }) => name)).toEqual([
      '_._a.txt',
      '_._a.ann',
      '_._A-2.txt',
      '_._A-2.ann',
      'annotation.conf',
    ]);
    expect(files[0].text).toBe('x\r\n');
  });

  it('asks for a folder when there are several documents', async () => {
    await expect(write('brat', entries)).rejects.toThrow('name a folder');
  });
});
