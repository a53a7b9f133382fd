import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readNameList } from '../../../src/geoparse/tag/index.ts';
import { learnNames, learnNamesInTexts } from '../../../src/geoparse/tag/learn.ts';
import { folderWith, rulec } from '../../cli/rulec.ts';
import { tagged } from './tagger.ts';

test('a name takes its commonest verdict, spelling and place', () => {
  const places = ['Coot~', 'COOT', 'Coot', 'Mosul', 'Lynch'].map((text) => ({ text, verdict: 'place' as const }));
  const others = ['Coot', 'Mosul', 'Lynch', 'Lynch'].map((text) => ({ text, verdict: 'not-a-place' as const }));
  expect(learnNames([...places, ...others, { text: 'Coot', verdict: 'place', place: 'Kut' }])).toEqual([
    { name: 'Coot', verdict: 'place', place: 'Kut', count: 4 },
    { name: 'Lynch', verdict: 'not-a-place', count: 2 },
  ]);
});

test('the texts show what was tagged wrongly, and what is seldom a place', () => {
  const documents = tagged(['Coot, Ali. Ali, Ali. We dined at Lynch.', 'We reached Zorba.']);
  const annotations = [
    [0, 4],
    [6, 9],
  ].map(([start, end]) => ({
    verdict: 'place' as const,
    text: documents[0].document.text.slice(start, end),
    address: { document: '1', start, end },
    whereabouts: {},
  }));
  expect(learnNamesInTexts(annotations, documents)).toMatchObject([
    { name: 'Coot', verdict: 'place' },
    { name: 'Lynch', verdict: 'not-a-place' },
  ]);
});

test('a list needs only names, and each bad row is named', () => {
  const folder = folderWith({
    'good.csv': 'Name\nCoot\n',
    'bad.csv': 'name,verdict\nCoot,maybe\n?,place\nKut,Not a place\n',
  });
  expect(readNameList(join(folder, 'good.csv'))).toEqual([{ name: 'Coot', verdict: 'place' }]);
  expect(() => readNameList(join(folder, 'bad.csv'))).toThrow(
    /:2: column "verdict": "maybe".*\n.*:3: column "name"[^\n]*$/,
  );
});

test('rulec learn writes a list that is read back, and goes on past a bad line', async () => {
  const cwd = folderWith({
    'notes/1.ann': 'T1\tLocation 0 4\tCoot\nT2\tShip 5 10\tMosul\nT3\tBend 11 16\tElbow\nT4\tDate 17 20\tMay\nT5\n',
  });
  const { status, stderr } = await rulec(['learn', 'notes', '--place-type', 'bend', '-o', 'names.csv'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/"Date" is passed over[^]*1\.ann:5: expected a brat annotation/);
  expect(readNameList(join(cwd, 'names.csv'))).toEqual([
    { name: 'Coot', verdict: 'place' },
    { name: 'Elbow', verdict: 'place' },
    { name: 'Mosul', verdict: 'not-a-place' },
  ]);
});
