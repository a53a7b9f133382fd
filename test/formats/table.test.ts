import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { findColumn, parseDecimal, parseTable } from '../../src/formats/table.ts';

const file = 'places.csv';
const grid = (text, options = {}) => {
  const { columns, rows } = parseTable(text, { file, ...options });
  return [columns, ...rows.map((row) => row.cells)];
};

describe('parseTable', () => {
  it.each([
    ['commas', 'name,km\nŁomża,"1,5"\nKut,2\n'],
    ['semicolons and a byte-order mark', '\uFEFFname;km\r\nŁomża;1,5\r\nKut;2\r\n'],
    ['tabs and old Mac line ends', 'name\tkm\rŁomża\t1,5\rKut\t2'],
    ['a title and empty rows', 'Towns\n\nname;km\n;\nŁomża;1,5\n\nKut;2\n;\n'],
    ['a padded title with a comma', 'Towns, 1880;\n;\nname;km\nŁomża;1,5\nKut;2\n'],
    ['a bare title with a comma', 'Towns, 1880\nname;km\nŁomża;1,5\nKut;2\n'],
    ["Excel's sep line", 'sep=;\nname;km\nŁomża;1,5\nKut;2\n'],
    ['spaces and decomposed accents', 'name ; km\n Łomża ;"1,5" \nKut;2;;\n'.normalize('NFD')],
  ])('reads %s', (_, text) => {
    const expected = [
      ['name', 'km'],
      ['Łomża', '1,5'],
      ['Kut', '2'],
    ];
    expect(grid(text)).toEqual(expected);
    expect(grid(text, { required: ['NAME', ['distance', 'km']] })).toEqual(expected);
  });

  it('keeps commas and quotes in a list of one column', () => {
    expect(grid('word\n,\n1,5\n";"\nw.\nTripoli, Syria\n"\n').flat()).toEqual([
      'word',
      ',',
      '1,5',
      ';',
      'w.',
      'Tripoli, Syria',
      '"',
    ]);
    expect(grid('word\n1,5\n2,5\n3,5').flat()).toEqual(['word', '1,5', '2,5', '3,5']);
  });

  it('numbers rows by the line where they start', () => {
    const { rows } = parseTable('a,b\n\n"x\n\ny",1\nz\n', { file });
    expect(rows).toEqual([
      { line: 3, cells: ['x\n\ny', '1'] },
      { line: 6, cells: ['z', ''] },
    ]);
  });

  it('loses only the row with a stray quote or too many cells', () => {
    const faults = [];
    const rows = grid('a,b\n"x,1\ny,2\n"z",3\nw,1,5\n"v,4\nu,5', {
      onFault: (fault) => faults.push(fault.whereabouts.line),
    });
    expect(rows.map(([first]) => first)).toEqual(['a', 'y', 'z', 'u']);
    expect(faults).toEqual([2, 5, 6]);
  });

  it('names a missing column and those that it found', () => {
    expect(() => grid('name;x\nKut;1', { required: ['name', ['lat', 'latitude']] })).toThrow(
      'places.csv:1: no column is named "lat" (found: name, x)',
    );
  });

  it('reads back whatever cells were written', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab,;"\t\n\r |') }).map((text) => `x${text}x`);
    const table = fc.array(fc.tuple(cell, cell));
    fc.assert(
      fc.property(table, fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n'), (rows, delimiter, newline) => {
        const all = [['a', 'b'], ...rows];
        expect(grid(Papa.unparse(all, { delimiter, newline }))).toEqual(all);
      }),
    );
  });
});

it('finds a column whatever its letter case and spacing', () => {
  expect(findColumn(['Name', 'Start Span'], ['start', 'start_span'])).toBe(1);
  expect(findColumn(['Name'], 'lat')).toBe(-1);
});

it('parses decimals, and nothing else', () => {
  expect(['1,5', ' -0.25 ', '−3', '12\u00a0345,5', '1E-3'].map(parseDecimal)).toEqual([1.5, -0.25, -3, 12345.5, 0.001]);
  for (const cell of ['', ',', '1.', 'w.', '0x10', '1,234.5', '1 2', '1e999'])
    expect(parseDecimal(cell)).toBeUndefined();
});
