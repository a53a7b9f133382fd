import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diagnostics } from '../../src/compiler/diagnostics.ts';
import { formatDiagnostic } from '../../src/compiler/index.ts';
import { textAt } from '../../src/compiler/source.ts';
import { shipped } from '../../src/shipped.ts';
import { compiled } from './rules.ts';

const FILES = { 'twice.csv': 'word\nx\nX\n', 'blank.csv': 'word,km\n,1\nx,2\n', 'units.csv': 'word,km\nw,1\n' };

/** The rules, with « and » round the text that is to blame; the code; and part of the message or the fix. */
const CASES = [
  ['a <- "x" «)»', 'syntax', 'found ")"'],
  ['a <- «regexp(»"x")', 'syntax', 'between slashes'],
  ['a <- «list(»units.csv)', 'syntax', 'in quotes'],
  ['a <- fuzzy("x"«)»', 'syntax', 'expected ","'],
  ['a <- "x" => { b: 1 «c»', 'syntax', '"}"'],
  ['a <- «"»x', 'syntax', 'no closing quote'],
  ['a <- «"x"{60000}»', 'too-large', '50,000'],
  ['import «"gone.rules"»', 'unreadable-file', 'gone.rules'],
  ['import «"rulec:goe"»', 'unknown-pack', 'did you mean "geo"?'],
  ['number <- "1"\na <- subtype(«nubmer»)', 'unknown-name', 'did you mean "number"?'],
  ['let b = "x"\na <- type(«b»)', 'not-a-type', 'named pattern'],
  ['let b = "x"\nlet «b» = "y"', 'duplicate-definition', 'main.rules:1'],
  ['type a is b\ntype b is «a»', 'type-cycle', 'b is a is b'],
  ['let a = "x" b\nlet b = «a»', 'let-cycle', 'a → b → a'],
  ['a <- "x" !«b»\nb <- a "y"', 'negation-cycle', 'a → b → a'],
  ['type a is b\na <- "x" not(«b»)', 'negation-cycle', 'a → a'],
  ['a <- "x"\nblock a <- "y" «a»', 'negation-cycle', 'block'],
  ['a <- "x" | «b»\nb <- a "y"?', 'self-containment', 'a → b → a'],
  ['«a <- "x"? "y"*»', 'empty-match', 'zero tokens'],
  ['type b\na <- "x" «b»', 'never-fires', 'nothing makes a phrase of type "b"'],
  ['a <- «"x" ^»', 'never-fires', 'exclude one another'],
  ['a <- "x" «" "»', 'empty-text', 'nothing to match'],
  ['a <- «fuzzy("st. p.", 1)»', 'not-one-word', '"st. p."'],
  ['a <- «"x"{3,2}»', 'bad-repetition', 'at least 3 and at most 2'],
  ['a <- "x" «any*»', 'unbounded-repetition', '{0,20}'],
  ['a <- regexp(«/(x/»)', 'bad-regexp', 'unterminated group'],
  ['a <- regexp(«/[:upper:]/»)', 'bad-regexp', 'two pairs of brackets'],
  ['a <- regexp(«/st\\.p/»)', 'unmatchable-regexp', 'no single token'],
  ['a <- regexp(«/(a+)+b/»)', 'exponential-regexp', 'exponential'],
  ['mend /x/ = «"$1"»', 'unknown-group', '$1'],
  ['a <- «stem("town")»', 'no-language', 'language pl'],
  ['language «xx»', 'unknown-language', 'pl, pt'],
  ['language pl\na <- «stem("miasta")»', 'unknown-stem', 'stem("miasto")'],
  ['a <- n:"x" => «m»', 'unknown-capture', '"m"'],
  ['a <- n:"1" => «n-1»', 'unknown-capture', 'n - 1'],
  ['a <- n:"x" => «lowr»(n)', 'unknown-function', 'did you mean "lower"?'],
  ['a <- n:"x" => «replace(n)»', 'wrong-call', 'replace(text, old, new)'],
  ['a <- u:list("units.csv") => u.«kms»', 'wrong-field', 'did you mean "km"?'],
  ['type a { km?: number }\na <- "x" => { «kms»: 1 }', 'wrong-field', 'did you mean "km"?'],
  ['type a { km: number }\na <- "x" => «{}»', 'missing-field', '"km"'],
  ['a <- n:"1" => «n» * 2', 'wrong-kind', 'number'],
];

const described = ({ code, at, message, fix }) => ({ code, text: textAt(at), words: `${message} ${fix}` });

test.each(CASES)('%s', (marked, code, words) => {
  const found = compiled(marked.replace(/[«»]/g, ''), FILES).diagnostics;
  expect(found.map(described)).toEqual([
    { code, text: /«(.*)»/.exec(marked)[1], words: expect.stringContaining(words) },
  ]);
  expect(found[0].at.start).toBe(marked.indexOf('«'));
});

test('a fault in a list is shown at its row', () => {
  expect(compiled('a <- list("twice.csv") | list("blank.csv")', FILES).diagnostics.map(described)).toEqual([
    { code: 'duplicate-key', text: 'X', words: expect.stringContaining('line 2') },
    { code: 'bad-list', text: ',1', words: expect.stringContaining('first column') },
  ]);
});

test('every fault is reported in one run, in order, and none causes another', () => {
  const { diagnostics, tables } = compiled('a <- ("x"\nb <- a nothing\nc <- b regexp(/x y/)\nd <- c "y" => z');
  expect(diagnostics.map(({ code }) => code)).toEqual([
    'syntax',
    'unknown-name',
    'unmatchable-regexp',
    'unknown-capture',
  ]);
  expect(tables).toBeUndefined();
});

test('a diagnostic shows the line, a caret under the fault, and a fix', () => {
  expect(formatDiagnostic(compiled('number <- "1"\r\nłąka <- "ż" nubmer').diagnostics[0])).toBe(
    [
      '/rules-in-memory/main.rules:2:13: error unknown-name: there is no type or named pattern "nubmer"',
      '  2 | łąka <- "ż" nubmer',
      '    |             ^^^^^^',
      '    fix: did you mean "number"?',
    ].join('\n'),
  );
});

test('the docs have an entry for each code, and each example there draws its own', () => {
  const rows = [
    ...readFileSync(shipped('docs/diagnostics.md'), 'utf8').matchAll(/^\| `([a-z-]+)`[^|]*\|(.*?)(?<!\\)\|/gm),
  ];
  const codes = Object.values(diagnostics).map(({ code }) => code);
  expect(rows.map(([, code]) => code).sort()).toEqual(codes.sort());
  for (const [, code, example] of rows) {
    const lines = [...example.matchAll(/`(.*?)`/g)].map(([, line]) => line.replaceAll('\\|', '|'));
    if (lines.length > 0) expect(compiled(lines.join('\n')).diagnostics.map((found) => found.code)).toEqual([code]);
  }
});
