import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runExamples } from '../../src/authoring/examples.ts';
import { emitDeclarations, formatDiagnostic, instantiate } from '../../src/compiler/index.ts';
import { shipped } from '../../src/shipped.ts';
import { compiled } from './rules.ts';

const numRuns = Number(process.env.RUNS ?? 300);

const declarations = ['patterns', 'values', 'choices']
  .flatMap((name) => readFileSync(shipped(`test/compiler/cases/${name}.rules`), 'utf8').split(/\n(?=\S)/))
  .filter((line) => !/^#|stem|lemma/.test(line));
const piecesOf = (source) => source.match(/"[^"]*"|\/\S+\/i?|[\w-]+\(?|<[-&!]|=>|\s+|./g) ?? [];
const piece = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...new Set(piecesOf(declarations.join('\n')))) },
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** A run of sound declarations, with a few pieces changed, so that it gets past the parser often. */
const damaged = fc
  .tuple(
    fc.nat(declarations.length),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(piece, { maxLength: 2 })), { maxLength: 3 }),
  )
  .map(([first, edits]) => {
    const pieces = piecesOf(declarations.slice(first, first + 8).join('\n'));
    for (const [at, count, others] of edits) pieces.splice(at % (pieces.length + 1), count, ...others);
    return `${pieces.join('')}\nlet n = regexp(/\\d+/)\nlet w = any`;
  });

function expectTablesOrErrors(source) {
  const { tables, ruleSet, diagnostics } = compiled(source);
  expect(tables === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
  for (const diagnostic of diagnostics) expect(formatDiagnostic(diagnostic)).toMatch(/\^\n +fix: \S/);
  if (tables === undefined) return;
  expect(emitDeclarations(ruleSet)).toContain('export function parse');
  expect(runExamples(ruleSet, instantiate(tables))).toHaveLength(ruleSet.examples.length);
}

test('any source text gives tables or diagnostics', () => {
  const soup = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  const source = fc.oneof({ weight: 4, arbitrary: damaged }, soup, fc.string({ unit: 'binary' }));
  fc.assert(fc.property(source, expectTablesOrErrors), { numRuns });
});

const chain = (count, link) => Array.from({ length: count }, (_, index) => link(index)).join('\n');

test.each([
  ['brackets', `a <- ${'('.repeat(50_000)}"x"${')'.repeat(50_000)}`],
  ['lookarounds', `a <- ${'!'.repeat(50_000)}"x" any`],
  ['a sum', `a <- "x" => 1${' + 1'.repeat(50_000)}`],
  ['repetitions', 'a <- ((("x"{100}){100}){100}){100}'],
  ['doubling lets', `let p0 = "x"\n${chain(60, (index) => `let p${index + 1} = p${index} p${index}`)}\na <- p60`],
  ['a chain of lets', `let p0 = "x"\n${chain(5000, (index) => `let p${index + 1} = p${index}?`)}\na <- "x" p5000`],
  ['optional parts', 'a <- "x" ("y"?){9000}'],
  ['a regexp', 'a <- regexp(/(((a{99}){99}){99}){99}/)'],
])('too much of %s is refused with a diagnostic', (_, source) => {
  const { tables, diagnostics } = compiled(source);
  expect(tables).toBeUndefined();
  expect(['too-large', 'bad-regexp']).toContain(diagnostics[0].code);
});
