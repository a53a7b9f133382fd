import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Coverage } from '../../src/authoring/coverage/coverage.ts';
import { explain } from '../../src/authoring/explain/explain.ts';
import { Trace } from '../../src/authoring/trace.ts';
import { CompileFault, instantiate } from '../../src/compiler/index.ts';
import { compiled } from '../compiler/rules.ts';
import { LISTS, ruleSource, text } from '../runtime/match/arbitraries.ts';

test('traced rules match as compiled ones do, and every text can be explained and measured', () => {
  const property = fc.property(ruleSource, text, (source, text) => {
    const rules = compiled(source, LISTS);
    fc.pre(rules.tables !== undefined);
    const [plain, traced] = [instantiate(rules.tables), new Trace(rules).matcher];
    expect(traced.parse(text, { all: true })).toEqual(plain.parse(text, { all: true }));

    const { phrases, misses, tokens } = explain(rules, text);
    expect(phrases).toMatchObject(plain.parse(text).phrases);
    for (const miss of [...misses, ...explain(rules, text, { type: 'd' }).misses]) {
      expect(miss.refused ?? miss.wanted[0]).toBeDefined();
    }
    expect(new Coverage(rules).add({ id: '1', text }).tokens).toBe(tokens.length);
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60) });
});

test('rules with errors are refused with their diagnostics', () => {
  const trace = () => new Trace(compiled('type number\na <- subtype(nubmer)'));
  expect(trace).toThrow(CompileFault);
  expect(trace).toThrow('did you mean "number"?');
});
