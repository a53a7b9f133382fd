/**
 * Warns of a repetition that nearly any word continues: it makes the chart quadratic in the text's length.
 *
 *     a <- "(" any* ")"
 */
import { diagnostics, type Report } from '../diagnostics.ts';
import { partsOf, type Pattern, patternsOf, type RuleSet } from '../rule-set.ts';
import { canBeEmpty } from '../shapes.ts';

export function reportUnbounded(ruleSet: RuleSet, report: Report): void {
  for (const pattern of patternsOf(ruleSet)) {
    if (pattern.kind === 'repeat' && pattern.max === Infinity && isWildcard(pattern.body)) {
      report(diagnostics.unbounded(pattern.at));
    }
  }
}

function isWildcard(pattern: Pattern): boolean {
  if (pattern.kind === 'any' || pattern.kind === 'not') return true;
  if (pattern.kind === 'look') return false;
  const parts = partsOf(pattern);
  return (
    parts.some(isWildcard) && (pattern.kind === 'or' || parts.every((part) => isWildcard(part) || canBeEmpty(part)))
  );
}
