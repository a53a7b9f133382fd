import { expect, test } from 'vitest';
import { english, mentionsOf, type Setting } from './tagger.ts';

function placesOf(names: readonly string[], setting?: Setting): string[] {
  const texts = names.map((name) => `We anchored at ${name}.`);
  return mentionsOf(texts, setting).map(({ place }) => place);
}

test.each([
  ['by sound', 'Koot', 'Cout'],
  ['by a slip', 'Memlah', 'Menlah'],
  ['by two letters swapped', 'Shedeif', 'Shedief'],
  ['by a contraction', 'Constantinople', 'Constple'],
  ['by the gazetteer', 'Bombay', 'Mumbai'],
  ['with and without a generic term', 'Diala', 'Diala river'],
])('spellings are grouped %s, under the commonest', (_, usual, rare) => {
  expect(placesOf([rare, usual, usual])).toEqual([usual, usual, usual]);
});

test.each([
  ['two famous places', 'Boston', 'Bolton'],
  ['two listed places', 'Burton', 'Buxton'],
  ['short names', 'Deir', 'Deur'],
  ['a name and its derivative', 'Baghdad', 'Baghdadieh'],
  ['a lake and its town', 'Geneva', 'Lake Geneva'],
])('%s stay apart', (_, one, other) => {
  expect(placesOf([one, other])).toEqual([one, other]);
});

test('a river is not the famous town of its name', () => {
  expect(placesOf(['Boston', 'Boston river'])).toEqual(['Boston', 'Boston (river)']);
  expect(placesOf(['Burton', 'Burton river'])).toEqual(['Burton', 'Burton (river)']);
});

test('two stops of the route stay apart', () => {
  const pack = { ...english, geocoding: { route: { stops: ['Memlah', { name: 'Menlah', today: 'Minla' }] } } };
  expect(placesOf(['Memlah', 'Menlah'], { pack })).toEqual(['Memlah', 'Menlah']);
});

test('the user joins and parts names, and other spellings follow', () => {
  const names = Object.entries({ Coot: 'Kut', Zorba: 'Kut', Shetra: 'Shetra', Shatra: 'Shatra' }).map(
    ([name, place]) => ({ name, place, verdict: 'place' as const }),
  );
  const places = placesOf(['Koot', 'Koot', 'Coot', 'Zorba', 'Shetra', 'Shatra'], { names });
  expect(places).toEqual(['Kut', 'Kut', 'Kut', 'Kut', 'Shetra', 'Shatra']);
});

test('namesakes in countries that lie apart are two places', () => {
  const places = placesOf(['Tripoli, Syria', 'Tripoli, Lebanon', 'Tripoli, Libya']);
  expect(places).toEqual(['Tripoli', 'Syria', 'Tripoli', 'Lebanon', 'Tripoli, Libya', 'Libya']);
});

test('a qualified name is parted from the famous one only if its area has a namesake', () => {
  expect(placesOf(['Boston', 'Boston, Libya'])).toEqual(['Boston', 'Boston, Libya', 'Libya']);
  expect(placesOf(['Boston', 'Boston, Syria'])).toEqual(['Boston', 'Boston', 'Syria']);
});
