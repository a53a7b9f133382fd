/**
 * Reports a rule that could make a phrase of nothing.
 *
 *     a <- "x"*
 */
import { diagnostics, type Report } from '../diagnostics.ts';
import type { RuleSet } from '../rule-set.ts';
import { canBeEmpty } from '../shapes.ts';

export function reportEmptyMatches({ rules, blocks }: RuleSet, report: Report): void {
  for (const { pattern, at } of [...rules, ...blocks]) if (canBeEmpty(pattern)) report(diagnostics.emptyMatch(at));
}
