/**
 * Makes each `block` a rule for a hidden type, so that its matches are found like any phrases.
 *
 *     block a <- "x" "y"     becomes     block a <- hidden     hidden <- "x" "y"
 */
import type { Rule, RuleSet, Type } from '../rule-set.ts';
import { addedType } from './added-type.ts';

export function extractBlocks(ruleSet: RuleSet): RuleSet {
  const blockers = new Map<Type, Type>();
  const rules = ruleSet.blocks.map(({ type, pattern, at }): Rule => {
    const blocker = blockers.get(type) ?? addedType(`block ${type.name}`, 'hidden', at);
    blockers.set(type, blocker);
    return { type: blocker, pattern, priority: 0, at };
  });
  return {
    ...ruleSet,
    types: [...ruleSet.types, ...blockers.values()],
    rules: [...ruleSet.rules, ...rules],
    blocks: [...blockers].map(([type, blocker]) => ({
      type,
      pattern: { kind: 'phrase', types: [blocker], at: blocker.at },
      at: blocker.at,
    })),
  };
}
