import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { emitDeclarations, emitModule, instantiate } from '../../../src/compiler/index.ts';
import { load } from '../../../src/runtime/index.ts';
import { folderWith } from '../../cli/rulec.ts';
import { compiled, PAPER } from '../rules.ts';

/** Runs a standalone module where there is nothing of Node's. */
function parserOf(source, files?) {
  const module = emitModule(compiled(source, files).tables, { standalone: true });
  return runInNewContext(`${module.replace('export const', 'const')}; parse`, { TextEncoder, TextDecoder, atob });
}

test('a standalone module needs no import, and parses as the library does', () => {
  const text = '32 kilometry od m. Zgierza';
  expect(parserOf(PAPER)(text)).toEqual(instantiate(compiled(PAPER).tables).parse(text));
});

test('a module imports only the runtime, and carries the dictionary only if it calls lemma', () => {
  const module = emitModule(compiled(PAPER).tables);
  expect(module.match(/^import .*/gm)).toEqual(['import { load } from "rulec/runtime";']);
  expect(module.length).toBeLessThan(10_000);
  expect(parserOf('language pl\na <- w:any => lemma(w)')('miastach').phrases[0].value).toBe('miasto');
  expect(parserOf('language en\na <- stem("sail")')('sailing').phrases).toHaveLength(1);
});

test('the same rules give the same module', () => {
  const [first, second] = [PAPER, `${PAPER}\n`].map((source) => emitModule(compiled(source).tables));
  expect(first).toBe(second);
});

test('text in rules and lists stays text in the module', () => {
  const hostile = "'); throw 1; //`${1}`</script>\u2028\\";
  const [source, files] = [
    `a <- r:list("l.csv") => [r.note, ${JSON.stringify(hostile)}]`,
    { 'l.csv': `w,note\nx,"${hostile}"` },
  ];
  expect(emitModule(compiled(source, files).tables)).not.toContain('</script>');
  expect(parserOf(source, files)('x').phrases[0].value).toEqual([hostile, hostile]);
});

test('tables of another version are refused', () => {
  expect(() => load({ ...compiled('a <- "x"').tables, version: 0 })).toThrow(/compile them again/);
});

test('the declarations narrow a phrase by its type', () => {
  const { ruleSet } = compiled(`
type length { km: number, note?: text }
type far-length is length { road: boolean }
far-length <- "far" => { km: 9, road: true }
name <- "x"`);
  const folder = folderWith({ 'rules.d.ts': emitDeclarations(ruleSet) });
  writeFileSync(
    join(folder, 'use.ts'),
    `import { parse } from './rules';
     for (const phrase of parse('far').phrases) {
       if (phrase.type === 'far-length') phrase.value.km.toFixed(), phrase.value.kms;
       if (phrase.type === 'name') phrase.value.toUpperCase();
     }`,
  );
  const program = ts.createProgram([join(folder, 'use.ts')], { strict: true, types: [], lib: ['lib.es5.d.ts'] });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([
    expect.stringContaining("Property 'kms' does not exist"),
  ]);
});
