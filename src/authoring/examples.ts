/** Runs the `test` declarations of a rule set. */
import { type Diagnostic, diagnostics } from '../compiler/diagnostics.ts';
import { lowerExpression } from '../compiler/lower/lower-expression.ts';
import type { Example, RuleSet } from '../compiler/rule-set.ts';
import type { Expression } from '../compiler/syntax.ts';
import { BudgetExceeded, type Matcher, type Phrase, type Span, type Value } from '../runtime/index.ts';
import { treeOf } from '../runtime/match/phrase.ts';
import { evaluator } from '../runtime/value/evaluate.ts';
import { fieldOf, isList, isRecord } from '../runtime/value/operators.ts';

export interface Outcome {
  readonly example: Example;
  /** Absent if it passed. */
  readonly failure?: Diagnostic;
}

const RELATIVE_TOLERANCE = 1e-9;

/** Runs the examples of the entry file and of those it imports by path, all against the whole rule set. */
export function runExamples({ examples }: RuleSet, matcher: Matcher): Outcome[] {
  return examples
    .filter(({ own }) => own)
    .map((example) => {
      const cause = whyItFails(example, matcher);
      return { example, failure: cause === undefined ? undefined : diagnostics.failedExample(example.at, cause) };
    });
}

function whyItFails(example: Example, matcher: Matcher): string | undefined {
  const { text, claim, type, headword } = example;
  let phrases: readonly Phrase[];
  try {
    // A scope is never final, so it is looked for in the whole chart.
    phrases = matcher.parse(text, { headword, all: type.clue === 'scope' }).phrases;
  } catch (error) {
    if (error instanceof BudgetExceeded) return error.message;
    throw error;
  }

  const whole = extentOf(text, matcher);
  const names = new Set(type.subtypes.map(({ name }) => name));
  const candidates =
    claim === 'is'
      ? phrases.filter(({ start, end }) => start === whole.start && end === whole.end)
      : phrases.flatMap(treeOf);
  const found = candidates.filter((phrase) => names.has(phrase.type));
  const quote = ({ type, start, end }: Phrase): string => `${type} ${JSON.stringify(text.slice(start, end))}`;
  if (claim === 'has no') return found.length > 0 ? `found ${found.map(quote).join(', ')}` : undefined;
  if (found.length === 0) {
    const wanted = claim === 'is' ? `no final ${type.name} covers the whole text` : `there is no ${type.name}`;
    return `${wanted}; found ${phrases.map(quote).join(', ') || 'no phrase at all'}`;
  }
  const expected = example.value && constant(example.value, headword);
  if (expected === undefined || found.some(({ value }) => matchesSome(value, expected))) return undefined;
  return `the value is ${found.map(({ value }) => JSON.stringify(value)).join(' or ')}`;
}

/** From the first simple phrase to the last, as the matcher sees them once the text is mended. */
function extentOf(text: string, matcher: Matcher): Span {
  return matcher.match(text, {}, (engine) => ({ start: engine.startAt(0), end: engine.endAt(engine.tokens.count) }));
}

function constant(expression: Expression, headword: string | undefined): Value | undefined {
  const evaluate = evaluator(lowerExpression(expression), { names: [], lemma: String });
  return evaluate({ captures: [], headword, text: () => undefined, spend: () => {} });
}

/** A record may be expected of a list of clues: one of them must match it. */
function matchesSome(actual: Value | null, expected: Value): boolean {
  return isList(actual) && isRecord(expected)
    ? actual.some((item) => matches(item, expected))
    : matches(actual ?? undefined, expected);
}

function matches(actual: Value | undefined, expected: Value): boolean {
  if (isList(expected)) {
    return (
      isList(actual) &&
      actual.length === expected.length &&
      expected.every((item, index) => matches(actual[index], item))
    );
  }
  if (isRecord(expected)) {
    return isRecord(actual) && Object.entries(expected).every(([name, field]) => matches(fieldOf(actual, name), field));
  }
  if (typeof expected !== 'number' || typeof actual !== 'number') return actual === expected;
  return Math.abs(actual - expected) <= RELATIVE_TOLERANCE * Math.max(Math.abs(actual), Math.abs(expected));
}
