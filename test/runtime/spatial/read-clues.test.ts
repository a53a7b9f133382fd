import { expect, test } from 'vitest';
import { readClues } from '../../../src/runtime/spatial/read-clues.ts';
import { matcherOf } from '../../compiler/rules.ts';

const matcher = matcherOf(`import "rulec:geo"
let name = regexp(/\\p{Lu}\\p{Ll}+/)
near   <- "near" p:name => { place: p }
within <- "in" p:name => [{ place: p, level: "commune" }, { level: "parish", place: p }]
along  <- p:name "river" => { place: p }
near   <- p:name "road" => { place: p }
fact   <- n:regexp(/\\d+/) "houses" => { field: "houses", value: number(n) }
entry  <- n:regexp(/\\d/) ")" => { number: number(n) }
scope  <- "[" y:regexp(/\\d{4}/) not("]"){1,9} "]" => { year: number(y) }
scope  <- "{" not("}"){1,9} "}" => { ignore: true }
aside  <- "born" "near" any`);

const cluesOf = (text) => readClues(matcher, { id: '1', text });
const said = (text) => cluesOf(text).map(({ type, place, value }) => `${type} ${place ?? value ?? ''}`.trim());

test('a clue has its fields, its span and its rule', () => {
  expect(cluesOf('It is near Ostrog')).toEqual([
    { type: 'near', place: 'Ostrog', start: 6, end: 17, rule: 'main.rules:3' },
  ]);
});

test('a list is one clue an item', () => {
  expect(cluesOf('in Wola').map(({ level }) => level)).toEqual(['commune', 'parish']);
});

test('a clue that lost is read only if it lost to a clue of another type', () => {
  expect(said('near Bug river')).toEqual(['near Bug', 'along Bug']);
  expect(cluesOf('near Lublin road')).toHaveLength(1);
  expect(said('born near Lublin')).toEqual([]);
});

test('equal clues count once in each sub-entry', () => {
  expect(said('near Wola, Wola road, near Lipa')).toEqual(['near Wola', 'near Lipa']);
  expect(said('1) near Wola 2) near Wola')).toEqual(['entry', 'near Wola', 'entry', 'near Wola']);
});

test('a scope dates or mutes the clues inside it, and displaces none', () => {
  const facts = cluesOf('[1827: 9 houses] {5 houses} 9 houses').filter(({ type }) => type === 'fact');
  expect(facts.map(({ value, year }) => [value, year])).toEqual([
    [9, 1827],
    [9, undefined],
  ]);
});
