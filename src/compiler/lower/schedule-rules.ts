/** Decides in which sweep each rule fires, and in which order the rules settle over one span. */
import { dependenciesOf } from '../dependencies.ts';
import { components } from '../graph.ts';
import type { Rule, RuleSet, Type } from '../rule-set.ts';

export interface Scheduled {
  readonly rule: Rule;
  /** Its place in the source. */
  readonly order: number;
  readonly stratum: number;
}

/** In the order of settling. */
export function scheduleRules(ruleSet: RuleSet): Scheduled[] {
  const dependencies = dependenciesOf(ruleSet);

  const strata = new Map<Type, number>();
  for (const component of components(ruleSet.types, (type) => dependencies(type).map(({ on }) => on))) {
    const stratum = component
      .flatMap(dependencies)
      .reduce((latest, { on, early }) => Math.max(latest, (strata.get(on) ?? 0) + Number(early)), 0);
    for (const type of component) strata.set(type, stratum);
  }

  // No type contains itself, so each component here is one type.
  const wholes = (type: Type): Type[] => dependencies(type).flatMap(({ on, whole }) => (whole ? [on] : []));
  const ranks = new Map(components(ruleSet.types, wholes).map(([type], rank) => [type, rank]));
  const rankOf = ({ rule }: Scheduled): number => ranks.get(rule.type) ?? 0;

  return ruleSet.rules
    .map((rule, order) => ({ rule, order, stratum: strata.get(rule.type) ?? 0 }))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.rule.priority - a.rule.priority || a.order - b.order);
}
