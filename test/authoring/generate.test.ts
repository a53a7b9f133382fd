import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proveRules } from '../../src/authoring/generate/prove.ts';
import { formatDiagnostic, rulesUnderTest } from '../../src/authoring/testing.ts';
import { shippedPacks } from '../../src/packs/find.ts';
import { loadPack } from '../../src/packs/index.ts';
import { shipped } from '../../src/shipped.ts';
import { compiled } from '../compiler/rules.ts';

const proof = (source: string, seed = 1) =>
  proveRules(compiled(source, { 'l.csv': 'words\nupper lake\n' }), { seed, runs: 20 });
const findings = (source: string) => proof(source).findings.map(({ code, message }) => `${code}: ${message}`);

test.each([
  [
    'regexps',
    'a <- regexp(/[[:upper:]]\\p{Ll}{2,}ów/) regexp(/\\d{4}|x+/i) regexp(/[^\\w]/) regexp(/\\p{Script=Greek}+/)',
  ],
  ['stems, lists and slips', 'language pl\na <- stem("miasto") list("l.csv") fuzzy("parafia", 1) exact("St.")'],
  ['an inflected form', 'language pl\na <- and(stem("miasto"), regexp(/.*ie/))'],
  ['lookarounds', 'a <- <&("x" "y") "z" &"w"\nb <- &"p" any !"q"'],
  ['anchors', 'a <- ^ "x" ~ "-" ~ "y" newline "z" !~ "." $\nb <- !^ "w" !$'],
  ['the headword', 'a <- headword "x"'],
  ['a test for one value', 'a <- n:regexp(/\\d+/) w:regexp(/\\p{L}+/) where number(n) == 1410 and w == "Grunwald"'],
  ['recursion', 'a <- "(" a ")"\na <- "x"\nb <- a a\nc <- b "y"\nd <- c "z"'],
  ['a reading that wins only inside a phrase', 'town <- "m"\nmetre <- "m"\nlength <- "5" metre'],
  ['a type that is only looked at', 'a <- "x"\nb <- "x"\nc <- "y" &b'],
  ['an example', 'a <- n:regexp(/\\d+/) where number(n) * 7 == 86415\ntest "12345" is a'],
])('proves rules with %s', (_, source) => {
  expect(findings(source)).toEqual([]);
});

test('reports a rule that an earlier one shadows, with the simplest example', () => {
  expect(findings('a <- regexp(/\\d+/) "."?\na <- regexp(/[1-9]\\d{2,5}/) "."?')).toEqual([
    expect.stringMatching(/^shadowed-rule: .* in "100", a \(.*:1\) wins, as both rules make this phrase/),
  ]);
});

test('reports a rule that always loses an overlap', () => {
  expect(findings('a <- "x" &"y"\nb <- "x" "y"')).toEqual([
    expect.stringMatching(/^shadowed-rule: .*"x y", b .* longer/),
  ]);
});

test('reports a rule that never fires', () => {
  const source = 'a <- n:regexp(/\\d/) where number(n) > 9';
  expect(findings(source)).toEqual([expect.stringMatching(/^unproven-rule: .* such as "0"$/)]);
  expect(proof(source)).toMatchObject({ rules: 1, proven: 0 });
});

test('does not derive texts that double with every rule', () => {
  const rules = Array.from({ length: 40 }, (_, level) => `t${level + 1} <- t${level} "." t${level}`);
  const { proven, findings } = proveRules(compiled(['t0 <- "x"', ...rules].join('\n')), { seed: 1, runs: 1 });
  expect(proven).toBe(8);
  expect(findings.at(-1)?.message).toBe('no text of a readable length can be derived from this rule');
});

test('warns of rules that only their order tells apart, until a priority or an example settles it', () => {
  const source = 'a <- "x" | "y" => 1\na <- "y" | "z" => 2';
  expect(findings(source)).toEqual([
    expect.stringMatching(/^ambiguous-rule: .*"y": this one reads 2, .* wins with 1$/),
  ]);
  expect(findings(source.replace('a <- "y"', 'b <- "y"'))).toEqual([expect.stringMatching(/reads b, .* wins with a$/)]);
  expect(findings(`${source} priority 1`)).toEqual([]);
  expect(findings(`${source}\ntest "y" is a 1`)).toEqual([]);
});

test('a seed gives the same run again', () => {
  const source = 'a <- regexp(/[a-c]+/) => 1\na <- regexp(/[c-e]{2,}/) => 2';
  expect(proof(source, 7)).toEqual(proof(source, 7));
});

test('the exported arbitraries give texts that hold their type', () => {
  const rules = rulesUnderTest(shipped('starter/main.rules'));
  const property = fc.property(rules.texts('offset'), ({ text }) => {
    expect(rules.parse(text).phrases.map(({ type }) => type)).toContain('offset');
  });
  fc.assert(property);
  expect(new Set(fc.sample(rules.texts('offset'), 50).map(({ text }) => text)).size).toBeGreaterThan(40);
  expect(rules.check({ seed: 1 })).toEqual([]);
});

test('a type that no text keeps is refused, and not sought for ever', () => {
  const rules = rulesUnderTest('x.rules', { source: 'a <- "x"\nb <- "x"\nc <- "x"\nd <- c "y"' });
  expect(() => rules.texts('b')).toThrow('no text derived from the rules keeps a phrase of type "b"');
  expect(fc.sample(rules.texts('c'), 1)[0].text).toMatch(/x y/i);
});

test.each(shippedPacks())('every rule of the pack %s can fire and win, and its examples pass', async (name) => {
  const found = rulesUnderTest((await loadPack(name)).rules, { checked: true }).check({ seed: 1, runs: 15 });
  expect(found.filter(({ severity }) => severity === 'error').map(formatDiagnostic)).toEqual([]);
});
