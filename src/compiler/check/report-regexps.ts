/**
 * Reports regexps that are invalid, that no token can fit, or that can take exponential time.
 *
 *     a <- regexp(/st\.p/) regexp(/(a+)+b/)
 */
import { JS, NFA, TooManyNodesError } from 'refa';
import type { Regexp } from '../../runtime/value/expression.ts';
import { type Diagnostic, diagnostics, type Report } from '../diagnostics.ts';
import { translateRegexp } from '../regexp.ts';
import { patternsOf, type RuleSet } from '../rule-set.ts';
import type { Location } from '../source.ts';
import { expressionsIn, type RegexpLiteral } from '../syntax.ts';
import { isExponential } from './exponential.ts';

type Verdict = ((at: Location) => Diagnostic) | undefined;

/** An editor checks the same regexps at every keystroke, and Unicode's classes make that slow. */
const verdicts = new Map<string, Verdict>();
const MAX_VERDICTS = 10_000;

export function reportRegexps(ruleSet: RuleSet, report: Report): void {
  function check(regexp: RegexpLiteral, forTokens: boolean): boolean {
    const key = `${forTokens}/${regexp.source}/${regexp.flags}`;
    if (verdicts.size > MAX_VERDICTS) verdicts.clear();
    if (!verdicts.has(key)) verdicts.set(key, judge(regexp, forTokens));
    const verdict = verdicts.get(key);
    if (verdict) report(verdict(regexp.at));
    return verdict === undefined;
  }

  for (const pattern of patternsOf(ruleSet)) if (pattern.kind === 'regexp') check(pattern.regexp, true);
  for (const node of ruleSet.rules.flatMap(({ where, value }) => [where, value].flatMap(expressionsIn))) {
    if (node.kind === 'regexp') check(node, false);
  }
  for (const { regexp, replacement } of ruleSet.mends) {
    if (!check(regexp, false)) continue;
    const groups = groupsIn(translateRegexp(regexp));
    const missing = replacement.text.match(/\$[$\d]/g)?.find((reference) => Number(reference[1]) > groups);
    if (missing) report(diagnostics.unknownGroup(replacement.at, missing));
  }
}

function groupsIn({ source, flags }: Regexp): number {
  return (new RegExp(`${source}|`, flags).exec('')?.length ?? 1) - 1;
}

function judge(written: Regexp, forTokens: boolean): Verdict {
  try {
    const parser = JS.Parser.fromLiteral(translateRegexp(written));
    if (isExponential(parser.parse({ simplify: false, assertions: 'parse', backreferences: 'unknown' }).expression)) {
      return diagnostics.exponentialRegexp;
    }
    return forTokens && fitsNoToken(parser) ? diagnostics.unmatchableRegexp : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return (at) => diagnostics.badRegexp(at, error.message);
    if (error instanceof TooManyNodesError || error instanceof RangeError) {
      return (at) => diagnostics.badRegexp(at, 'it is too large');
    }
    throw error;
  }
}

let token: NFA | undefined;

/** Assertions are ignored and backreferences give up, so that a regexp is never blamed wrongly. */
function fitsNoToken(parser: JS.Parser): boolean {
  if (/\\[1-9k]/.test(parser.literal.source)) return false;
  token ??= automatonOf(JS.Parser.fromLiteral(/\p{L}[\p{L}\p{M}]*|\p{Nd}+|\S/u));
  try {
    return NFA.fromIntersection(automatonOf(parser), token).isEmpty;
  } catch (error) {
    if (error instanceof TooManyNodesError) return false;
    throw error;
  }
}

function automatonOf(parser: JS.Parser): NFA {
  const { expression, maxCharacter } = parser.parse({ assertions: 'ignore' });
  return NFA.fromRegex(expression, { maxCharacter });
}
