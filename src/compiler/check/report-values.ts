/**
 * Reports faults in `where` and `=>`, and values that do not fit their type's fields.
 *
 *     type a { km: number }
 *     a <- n:any => { kn: n }
 */
import type { Report } from '../diagnostics.ts';
import { KindInference } from '../kinds/infer-rules.ts';
import type { RuleSet } from '../rule-set.ts';

export function reportValues(ruleSet: RuleSet, report: Report): void {
  const inference = new KindInference(ruleSet, report);
  for (const rule of ruleSet.rules) inference.ofRule(rule);
  for (const example of ruleSet.examples) inference.checkExample(example);
}
