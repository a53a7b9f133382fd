/**
 * Gives each `and` that can be longer than one word a rule of its own, whose phrases are checked against the other parts
 * as they are made. What is left is regular.
 *
 *     a <- "x" and(b, c)     becomes     a <- "x" inline     inline <- and(b, c)
 */
import { mapParts, type Pattern, type Rule, type RuleSet, type Type } from '../rule-set.ts';
import { capturesOf, isOneWord, isWordTest } from '../shapes.ts';
import { addedType, standIn } from './added-type.ts';

export function extractConjunctions(ruleSet: RuleSet): RuleSet {
  const types: Type[] = [];
  const rules: Rule[] = [];

  /** The uses of a `let` share what is made of it, unless it fills their captures. */
  const shared = new Map<Pattern, Pattern>();

  function extract(pattern: Pattern, owner: Rule): Pattern {
    if (isWordTest(pattern)) return pattern;
    const extracted = shared.get(pattern) ?? rewrite(pattern, owner);
    if (capturesOf(pattern).size === 0) shared.set(pattern, extracted);
    return extracted;
  }

  function rewrite(pattern: Pattern, owner: Rule): Pattern {
    const inner = mapParts(pattern, (part) => extract(part, owner));
    if (inner.kind !== 'and' || isOneWord(inner)) return inner;
    const { at } = inner;
    const type = addedType(owner.type.name, 'inline', at);
    types.push(type);
    rules.push({ type, pattern: inner, priority: 0, owner, at });
    return standIn(type, inner);
  }

  const owners = ruleSet.rules.map((rule) => ({ ...rule, pattern: extract(rule.pattern, rule), owner: rule }));
  return { ...ruleSet, types: [...ruleSet.types, ...types], rules: [...owners, ...rules] };
}
