import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatRules } from '../../../src/authoring/format/format.ts';
import { lex } from '../../../src/authoring/lexer/lexer.ts';
import { shipped } from '../../../src/shipped.ts';
import { declarationsIn, sourceOf, spelling } from '../spellings.ts';

const format = (text: string) => formatRules(sourceOf(text)).text;
const lines = (...texts: string[]) => `${texts.join('\n')}\n`;

/** A text in quotes, of this width. */
const wide = (width: number, letter = 'x') => `"${letter.repeat(width - 2)}"`;

describe('the layout', () => {
  test.each([
    ['a<-x: b ? "c"{ 1 , 2 } ! d<& ( e|f )~or( g,h, )', 'a <- x:b? "c"{1,2} !d <&(e | f) ~ or(g, h)'],
    ['a <- | b where not(n<-1)=>{ ... n,k :[ 1,- 2, ][ 0 ] }', 'a <- b where not (n < -1) => { ...n, k: [1, -2][0] }'],
    ['a <- b=>[ for x in xs :x.y*2 - 1 ]priority -1', 'a <- b => [for x in xs: x.y * 2 - 1] priority -1'],
    ['type a is b,c{d? :[ text|number ],e:{}}', 'type a is b, c { d?: [text | number], e: {} }'],
    ['test"a"is b[1]with headword"c"', 'test "a" is b [1] with headword "c"'],
  ])('spaces %s', (text, formatted) => expect(format(text)).toBe(lines(formatted)));

  test('aligns the signs and comments of neighbours', () => {
    expect(format('a <- b => 1 # one\nlong <- b c => 22 # two\nlet d = e\nlet ef = g\n\nh <- i')).toBe(
      lines('a    <- b   => 1   # one', 'long <- b c => 22  # two', 'let d  = e', 'let ef = g', '', 'h <- i'),
    );
  });

  test('aligns nothing that would pass the margin', () => {
    const text = lines(`a <- ${wide(114)}`, 'long <- b');
    expect(format(text)).toBe(text);
  });

  test("keeps the writer's line breaks, with the operator first", () => {
    expect(format('a <- b |\n\tc\n d =>\n {e: 1,\nf: 2}')).toBe(
      lines('a <- b', '  | c', '    d', '  => {', '    e: 1,', '    f: 2', '  }'),
    );
  });

  test('breaks a long line at its loosest joints', () => {
    const [x, y] = [wide(60), wide(60, 'y')];
    expect(format(`a <- ${x} ${y} => { x: ${x}, y: ${y} }`)).toBe(
      lines(`a <- ${x}`, `    ${y}`, '  => {', `    x: ${x},`, `    y: ${y}`, '  }'),
    );
    expect(format(`let a = b c | ${x} | ${y}`)).toBe(lines('let a = b c', `  | ${x}`, `  | ${y}`));
    expect(format(`let a = b | ${x} | ${y} | c`)).toBe(lines(`let a = b | ${x}`, `  | ${y} | c`));
    expect(format(`test ${x} is a ${y}`)).toBe(lines(`test ${x}`, `  is a ${y}`));
  });

  test('keeps comments in their places, and one blank line of many', () => {
    expect(format('\n # top \n\n\n\nlet a = b # one\n# two\n | c\n\t# | d\n# end')).toBe(
      lines('# top', '', 'let a = b  # one', '  # two', '  | c', '  # | d', '# end'),
    );
  });

  test('keeps Windows line ends, and an empty file empty', () => {
    expect(format('a<-b\r\n\r\nc<-d')).toBe('a <- b\r\n\r\nc <- d\r\n');
    expect(format(' \n')).toBe('');
  });

  test('is left alone if the file does not parse', () => {
    expect(formatRules(sourceOf('a<-b\nc <- ('))).toMatchObject({ text: 'a<-b\nc <- (', faults: [{ code: 'syntax' }] });
  });
});

test('formatting keeps the meaning and the comments, and a second run changes nothing', () => {
  const meaning = (text: string) => JSON.stringify(declarationsIn(text), (key, part) => (key === 'at' ? 0 : part));
  const comments = (text: string) => lex(text).flatMap(({ role, text }) => (role === 'comment' ? text.trimEnd() : []));
  let changed = 0;
  fc.assert(
    fc.property(spelling, (text) => {
      const formatted = format(text);
      if (formatted !== text) changed++;
      expect(meaning(formatted)).toBe(meaning(text));
      expect(comments(formatted)).toEqual(comments(text));
      expect(format(formatted)).toBe(formatted);
    }),
    { numRuns: 300 },
  );
  expect(changed).toBeGreaterThan(200);
});

test('the shipped rules are formatted: run `rulec fmt rules` if not', () => {
  const files = readdirSync(shipped('rules'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.rules'),
  );
  const textOf = (file: string) => readFileSync(shipped(`rules/${file}`), 'utf8');
  expect(files).toContain('geo.rules');
  expect(files.filter((file) => format(textOf(file)) !== textOf(file))).toEqual([]);
});
