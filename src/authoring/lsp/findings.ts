import { diagnostics } from '../../compiler/diagnostics.ts';
import {
  type Analysis,
  type Compilation,
  compileAnalyzed,
  type Diagnostic,
  instantiate,
  isError,
} from '../../compiler/index.ts';
import { textAt } from '../../compiler/source.ts';
import type { Located } from '../../compiler/syntax.ts';
import type { Matcher } from '../../runtime/index.ts';
import { runExamples } from '../examples.ts';

/** Fewer rules than this make a matcher too quickly for anyone to notice. */
const MANY_RULES = 50;

/** What is wrong with one state of a rule set. Examples need a matcher, so they are run only when asked for. */
export class Findings {
  readonly analysis: Analysis;
  #compilation?: Compilation;
  #matcher?: Matcher;
  readonly #byPath = new Map<string, Diagnostic[]>();

  constructor(analysis: Analysis) {
    this.analysis = analysis;
  }

  /** Whether `inFile` has little left to do. */
  isReady(path: string): boolean {
    const { diagnostics, ruleSet } = this.analysis;
    return this.#byPath.has(path) || ruleSet.rules.length < MANY_RULES || diagnostics.some(isError);
  }

  /** The compiler's diagnostics, then the examples that fail. */
  inFile(path: string): Diagnostic[] {
    const found = this.#byPath.get(path) ?? this.#examine(path);
    this.#byPath.set(path, found);
    return found;
  }

  /** Without running the examples: those that failed a moment ago are taken to fail still, so that no mark blinks. */
  guessInFile(path: string, earlier: readonly Diagnostic[]): Diagnostic[] {
    const failed = earlier.filter(({ code }) => code === diagnostics.failedExample.code);
    const byText = new Map(failed.map((failure) => [textAt(failure.at), failure]));
    const failures = within(path, this.analysis.ruleSet.examples).flatMap(({ at }) => {
      const failure = byText.get(textAt(at));
      return failure ? { ...failure, at } : [];
    });
    return [...within(path, this.analysis.diagnostics), ...failures];
  }

  #examine(path: string): Diagnostic[] {
    const { ruleSet, tables, diagnostics } = (this.#compilation ??= compileAnalyzed(this.analysis));
    const examples = within(path, ruleSet.examples);
    const outcomes = tables ? runExamples({ ...ruleSet, examples }, (this.#matcher ??= instantiate(tables))) : [];
    return [...within(path, diagnostics), ...outcomes.flatMap(({ failure }) => failure ?? [])];
  }
}

function within<Item extends Located>(path: string, items: readonly Item[]): Item[] {
  return items.filter(({ at }) => at.source.path === path);
}
