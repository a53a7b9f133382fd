import { expect, test } from 'vitest';
import { matcherOf } from '../rules.ts';

const rowsIn = (text, list) =>
  matcherOf('unit <- u:list("units.csv") => u', { 'units.csv': list })
    .parse(text)
    .phrases.map(({ value }) => value);

test('an entry is a literal, and its value is the row, with numbers as numbers and empty cells left out', () => {
  expect(rowsIn('W. and mil  GEOGR.', 'word,km,note\nw.,1.0668,\nmil,7.5,long\nmil geogr.,7.42,12')).toEqual([
    { word: 'w.', km: 1.0668 },
    { word: 'mil geogr.', km: 7.42, note: '12' },
  ]);
});

test('a list saved by a spreadsheet reads as a clean one does', () => {
  expect(rowsIn('sążeń', 'word;km\r\n\r\nsa\u0328żeń;0,002\r\n;\r\n')).toEqual([{ word: 'sążeń', km: 0.002 }]);
});

test('a header may be in any letter case', () => {
  const matcher = matcherOf('unit <- u:list("units.csv") => u.stepKm', { 'units.csv': 'WORD,STEPKM\nmil,7.5\n' });
  expect(matcher.parse('mil').phrases).toMatchObject([{ value: 7.5 }]);
});
