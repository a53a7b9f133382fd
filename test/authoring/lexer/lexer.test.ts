import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KEYWORDS, lex, type Role } from '../../../src/authoring/lexer/lexer.ts';
import type { Location } from '../../../src/compiler/source.ts';
import { declarationsIn, halfTyped, spelling } from '../spellings.ts';

const roles = (text: string) => lex(text).map(({ text, role }) => `${text} ${role}`);

describe('an unfinished file', () => {
  test('keeps an unclosed text or regexp to its line', () => {
    expect(roles('a <- "od\nb <- regexp(/[a\nc')).toEqual([
      ...['a definition', '<- operator', '"od string'],
      ...['b definition', '<- operator', 'regexp function', '( punctuation', '/[a regexp', 'c reference'],
    ]);
  });

  test('starts afresh after an unclosed bracket', () => {
    const firsts = lex('a <- b => { c:\nd,\nlet e = (f\ng <- h').filter(({ first }) => first);
    expect(firsts.map(({ text }) => text)).toEqual(['a', 'let', 'g']);
  });

  test('loses no character', () => {
    const spaces = /[ \t\r\n\u00a0\ufeff]/g;
    fc.assert(
      fc.property(fc.oneof(halfTyped, fc.string({ unit: 'binary' })), (text) => {
        const kept = lex(text).map(({ start, end }) => text.slice(start, end));
        expect(kept.join('').replace(spaces, '')).toBe(text.replace(spaces, ''));
      }),
    );
  });
});

/** Where the parser's tree has a name, a path or a regexp, and which roles the lexer may give it. */
function* claimsOf(node: unknown, parent: Record<string, unknown> = {}, key = ''): Generator<[number, Role[]]> {
  if (typeof node !== 'object' || node === null || key === 'at') return;
  if (Array.isArray(node)) {
    for (const item of node) yield* claimsOf(item, parent, key);
    return;
  }
  const own = node as Record<string, unknown>;
  const start = (own.at as Location | undefined)?.start ?? -1;
  const named: Record<string, Role> = {
    'rule head': 'definition',
    'type name': 'definition',
    'let name': 'definition',
    'type parents': 'type',
    'block head': 'type',
    'example type': 'type',
    'reference name': parent.via === 'name' ? 'reference' : 'type',
    'capture name': 'capture',
    'import path': 'path',
    'list path': 'path',
    'language code': 'language',
    'undefined name': 'field',
  };
  const role = named[`${String(parent.kind)} ${key}`] as Role | undefined;
  if (role) yield [start, [role]];
  else if (own.kind === 'name') yield [start, ['variable', 'shorthand']];
  else if (own.kind === 'call') yield [start, ['function']];
  else if (own.kind === 'regexp' && 'source' in own) yield [start, ['regexp']];
  else if (own.kind === 'field') yield [(own.at as Location).end - String(own.name).length, ['field']];
  else if (key === 'members' && own.name) yield [start, ['field', 'shorthand']];
  else if (['text', 'number', 'boolean'].includes(String(own.kind))) yield [start, ['kind']];
  for (const [name, part] of Object.entries(own)) yield* claimsOf(part, own, name);
}

describe('the lexer and the grammar', () => {
  test('agree on where declarations start and on what each name is', () => {
    const NAMED = ['definition', 'type', 'reference', 'variable', 'shorthand', 'field', 'kind', 'path', 'regexp'];
    let parsed = 0;
    fc.assert(
      fc.property(fc.oneof(spelling, halfTyped), (text) => {
        const declarations = declarationsIn(text);
        if (declarations.some(({ kind }) => kind === 'broken')) return;
        parsed++;
        const tokens = lex(text);
        const claims = new Map(claimsOf(declarations));
        const starts = tokens.filter(({ first }) => first).map(({ start }) => start);
        expect(starts).toEqual(declarations.map(({ at }) => at.start));
        for (const { start, role, text } of tokens) {
          expect(role).not.toBe('invalid');
          if (claims.has(start) || NAMED.includes(role)) expect(claims.get(start), text).toContain(role);
          claims.delete(start);
        }
        expect(claims).toEqual(new Map());
      }),
      { numRuns: 300 },
    );
    expect(parsed).toBeGreaterThan(150);
  });

  test('agree on the keywords', () => {
    for (const word of KEYWORDS) expect(declarationsIn(`let ${word} = "a"`)[0].kind, word).toBe('broken');
  });
});
