import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Diff } from '../../src/authoring/diff/diff.ts';
import { openGazetteer } from '../../src/gazetteer/index.ts';
import { Locator } from '../../src/geoparse/locate/index.ts';
import { loadPack } from '../../src/packs/index.ts';
import { folderWith } from '../cli/rulec.ts';

async function diffOf(before: string, after: string) {
  const [old, fresh] = [before, after].map((rules) => `import "rulec:geo"\n${rules}`);
  const folder = folderWith({ 'a.rules': old, 'b.rules': fresh, 'g.csv': 'name,lat,lon\nAlton,50,10\nBexley,51,10\n' });
  const gazetteer = await openGazetteer({ sources: [join(folder, 'g.csv')], defaults: false });
  const version = async (name: string) => {
    const pack = await loadPack(join(folder, name));
    return { pack, locator: new Locator(pack, gazetteer) };
  };
  const diff = new Diff(await version('a.rules'), await version('b.rules'));
  return { diff, compare: (text: string) => diff.compare({ id: '1', text }) };
}

test('gives the phrases gained, lost and changed, at any depth', async () => {
  const { diff, compare } = await diffOf(
    'a <- "x" => 1\nb <- a "y"\nc <- "z"',
    'a <- "x" => 2\nb <- a "y"\nd <- "z" "w"',
  );
  expect(compare('x y z w')?.phrases).toEqual([
    { type: 'a', start: 0, end: 1, text: 'x', before: 1, after: 2 },
    { type: 'd', start: 4, end: 7, text: 'z w', after: 'z w' },
    { type: 'c', start: 4, end: 5, text: 'z', before: 'z' },
  ]);
  expect(compare('y')).toBeUndefined();
  expect(diff.summary()).toMatchObject({
    documents: 2,
    changed: 1,
    coverage: { before: { total: 0.6 }, after: { total: 0.8 } },
    phrases: { a: { changed: 1 }, c: { lost: 1 }, d: { gained: 1 } },
  });
});

test('moving a rule, or the fields of its record, changes nothing', async () => {
  const { compare } = await diffOf(
    'near <- "x" => { place: "Alton", kind: "k" }',
    '\n\nnear <- "x" => { kind: "k", place: "Alton" }',
  );
  expect(compare('x')).toBeUndefined();
});

test('gives changed fields, and points that moved or appeared', async () => {
  const { compare } = await diffOf(
    'near <- "x" => { place: "Alton" }\nfact <- "f" => { field: "houses", value: 1 }',
    'near <- "x" | "y" => { place: "Bexley" }\nfact <- "f" => { field: "houses", value: 2 }',
  );
  const { fields, points } = compare('x f') ?? {};
  expect(fields).toEqual([{ field: 'houses', before: 1, after: 2 }]);
  expect(points?.[0].km).toBeCloseTo(111, -1);
  expect(compare('y')?.points).toEqual([{ after: { lat: expect.closeTo(51, 1), lon: expect.closeTo(10, 1) } }]);
});

test('a new sub-entry does not shift those after it', async () => {
  const fact = 'fact <- "f" n:regexp(/\\d/) => { field: "houses", value: n }';
  const { compare } = await diffOf(`entry <- "a" | "c" => {}\n${fact}`, `entry <- "a" | "b" | "c" => {}\n${fact}`);
  expect(compare('a f 1 b f 2 c f 3')?.fields).toEqual([{ part: 2, field: 'houses', after: '2' }]);
});
