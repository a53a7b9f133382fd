/** `rulec/testing`: texts derived from rules, as fast-check arbitraries for your own tests. */
import fc from 'fast-check';
import { analyze, type CompileOptions, type Diagnostic } from '../compiler/index.ts';
import { Fault } from '../fault.ts';
import type { Matcher } from '../runtime/index.ts';
import { runExamples } from './examples.ts';
import { type ProofOptions, proveRules } from './generate/prove.ts';
import { type Sample, Texts } from './generate/texts.ts';
import { Reading } from './reading.ts';
import { Trace } from './trace.ts';
import { typeNamed } from './type-named.ts';

export { formatDiagnostic } from '../compiler/index.ts';
export type { ProofOptions, Sample };

export interface RulesUnderTest {
  readonly parse: Matcher['parse'];
  /** Texts whose final phrases are, or hold, a phrase of this type or a subtype. They shrink to the simplest such. */
  texts(type: string): fc.Arbitrary<Sample>;
  /** What `rulec test --generate` finds: failed examples, and rules that are unproven, shadowed or ambiguous. */
  check(options?: ProofOptions): Diagnostic[];
}

/** If none of so many texts will do, a filter would search for ever. */
const PATIENCE = 2_000;

/** Compiles a `.rules` file. Throws a `Fault` if it has errors. */
export function rulesUnderTest(file: string, options?: CompileOptions): RulesUnderTest {
  const analysis = analyze(file, options);
  const { ruleSet } = analysis;
  const trace = new Trace(analysis);
  const texts = new Texts(ruleSet);
  return {
    parse: trace.matcher.parse,
    texts(name) {
      const { subtypes } = typeNamed(ruleSet, name);
      const rules = ruleSet.rules.filter(({ type }) => subtypes.includes(type));
      const holdsOne = (sample: Sample): boolean =>
        Reading.of(trace, sample.text, sample, (reading) =>
          [...reading.kept([])].some(({ rule }) => rules.includes(rule)),
        );
      const likely = [texts.of(rules), texts.around(rules)];
      const fruitful = likely.find((samples) => {
        const isBarren = fc.property(samples, (sample) => !holdsOne(sample));
        return fc.check(isBarren, { seed: 0, numRuns: PATIENCE, endOnFailure: true }).failed;
      });
      if (fruitful) return fruitful.filter(holdsOne);
      throw new Fault(
        `no text derived from the rules keeps a phrase of type "${name}"; rulec test --generate says why`,
        { file },
      );
    },
    check: (proofOptions) => [
      ...runExamples(ruleSet, trace.matcher).flatMap(({ failure }) => failure ?? []),
      ...proveRules(analysis, proofOptions).findings,
    ],
  };
}
