/**
 * Reports a rule that no text can fit.
 *
 *     a <- "x" a       # needs a type that nothing else makes
 *     b <- "x" ^       # contradicts itself
 */
import { append } from '../../base/multimap.ts';
import { fold } from '../../runtime/match/scanner.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { partsOf, type Pattern, patternsIn, type Rule, type RuleSet, type Type } from '../rule-set.ts';
import { canBeEmpty, isNegation } from '../shapes.ts';
import type { Location } from '../source.ts';

interface Obstacle {
  readonly at: Location;
  readonly reason: string;
  readonly fix: string;
}

export function reportDeadRules({ rules }: RuleSet, report: Report): void {
  const hasRule = new Set(rules.map(({ type }) => type));
  const made = madeTypes(rules);
  // A rule that is dead only because another is would be noise, unless all are so: then they wait on one another.
  const [direct, indirect] = [hasRule, made].map((available) =>
    rules.flatMap((rule) => obstacleTo(rule, available) ?? []),
  );
  for (const { at, reason, fix } of direct.length > 0 ? direct : indirect) {
    report(diagnostics.neverFires(at, reason, fix));
  }
}

/** The types of which some text has a phrase, as far as can be told. */
function madeTypes(rules: readonly Rule[]): Set<Type> {
  const users = new Map<Type, Rule[]>();
  for (const rule of rules) {
    for (const part of patternsIn([rule.pattern])) {
      if (part.kind !== 'phrase') continue;
      for (const type of part.types) append(users, type, rule);
    }
  }
  const made = new Set<Type>();
  const attempt = (rule: Rule): void => {
    if (!made.has(rule.type) && obstacleTo(rule, made) === undefined) made.add(rule.type);
  };
  rules.forEach(attempt);
  for (const type of made) users.get(type)?.forEach(attempt);
  return made;
}

function obstacleTo({ pattern, where }: Rule, available: ReadonlySet<Type>): Obstacle | undefined {
  if (where?.kind === 'constant' && where.value === false) {
    return { at: where.at, reason: 'its test is never true', fix: 'remove the rule or the test' };
  }
  return obstacleIn(pattern, available);
}

function obstacleIn(pattern: Pattern, available: ReadonlySet<Type>): Obstacle | undefined {
  const { at } = pattern;
  if (pattern.kind === 'phrase' && !pattern.types.some((type) => available.has(type))) {
    const { name } = pattern.types[0];
    return {
      at,
      reason: `nothing makes a phrase of type "${name}"`,
      fix: `add a rule for ${name} that does not need one already`,
    };
  }
  if (isContradiction(pattern)) {
    return { at, reason: 'these parts exclude one another', fix: 'remove one of them, or use | if either will do' };
  }
  if (isNegation(pattern) || (pattern.kind === 'repeat' && pattern.min === 0)) return undefined;
  const obstacles = partsOf(pattern).map((part) => obstacleIn(part, available));
  return pattern.kind === 'or' && obstacles.includes(undefined) ? undefined : obstacles.find(Boolean);
}

function isContradiction(pattern: Pattern): boolean {
  if (pattern.kind === 'not') return pattern.body.kind === 'any';
  if (pattern.kind === 'and') return new Set(pattern.parts.flatMap((part) => spelling(part) ?? [])).size > 1;
  if (pattern.kind !== 'sequence') return false;
  const solid = pattern.parts.map((part) => !canBeEmpty(part));
  return pattern.parts.some((part, index) => {
    if (part.kind === 'anchor' && part.anchor === 'start') return solid.lastIndexOf(true, index) >= 0;
    if (part.kind === 'anchor' && part.anchor === 'end') return solid.includes(true, index);
    const next = pattern.parts.at(index + 1);
    if (part.kind !== 'look' || part.behind || part.body.kind !== 'literal' || next?.kind !== 'literal') return false;
    if (part.negated) return !part.body.exact && spelling(part.body) === spelling(next);
    return fold(part.body.words[0]) !== fold(next.words[0]);
  });
}

function spelling(pattern: Pattern): string | undefined {
  return pattern.kind === 'literal' ? fold(pattern.words.join(' ')) : undefined;
}
