/**
 * Reports the two kinds of cycle that leave a rule set without a meaning.
 *
 *     a <- "x" !a      # a type that depends on its own absence
 *     b <- b "x"?      # a type that contains itself over one span
 */
import { dependenciesOf, type Dependency } from '../dependencies.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { components, findPath } from '../graph.ts';
import type { RuleSet, Type } from '../rule-set.ts';

export function reportCycles(ruleSet: RuleSet, report: Report): void {
  const all = dependenciesOf(ruleSet);
  for (const [{ at, through }, cycle] of cycles(ruleSet.types, all, ({ through }) => through !== undefined)) {
    report(diagnostics.negationCycle(at, through === 'not' ? '"not"' : String(through), cycle));
  }
  const wholes = (type: Type): Dependency[] => all(type).filter(({ whole }) => whole);
  for (const [{ at }, cycle] of cycles(ruleSet.types, wholes, () => true)) {
    report(diagnostics.selfContainment(at, cycle));
  }
}

/** For each tangle of types, one cycle that starts with a `culpable` dependency. */
function* cycles(
  types: readonly Type[],
  dependencies: (type: Type) => readonly Dependency[],
  culpable: (dependency: Dependency) => boolean,
): Generator<[Dependency, string[]]> {
  const next = (type: Type): Type[] => dependencies(type).map(({ on }) => on);
  for (const component of components(types, next)) {
    const members = new Set(component);
    const inside = (dependency: Dependency): boolean => members.has(dependency.on) && culpable(dependency);
    const type = component.find((member) => dependencies(member).some(inside));
    const dependency = type && dependencies(type).find(inside);
    if (dependency) yield [dependency, [type, ...(findPath(dependency.on, type, next) ?? [])].map(({ name }) => name)];
  }
}
