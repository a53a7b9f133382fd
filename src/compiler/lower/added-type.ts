import { mapParts, type Pattern, type Type } from '../rule-set.ts';
import { canBeEmpty } from '../shapes.ts';
import type { Location } from '../source.ts';

/** A type of the compiler's own. It takes the name of the one that it serves, for the budget's errors. */
export function addedType(name: string, role: Type['role'], at: Location): Type {
  const itself: Type[] = [];
  itself.push({ name, role, at, supertypes: itself, subtypes: itself });
  return itself[0];
}

/** What takes the place of a pattern once a rule makes phrases of this type of it. */
export function standIn(type: Type, pattern: Pattern): Pattern {
  const { at } = pattern;
  const phrase: Pattern = { kind: 'phrase', types: [type], at };
  return canBeEmpty(pattern) ? { kind: 'or', parts: [phrase, emptyMatches(pattern)], at } : phrase;
}

/** The pattern held to its matches of zero tokens, which no phrase can stand for. */
function emptyMatches(pattern: Pattern): Pattern {
  const { at } = pattern;
  if (!canBeEmpty(pattern)) return { kind: 'or', parts: [], at };
  if (pattern.kind === 'look') return pattern;
  if (pattern.kind === 'repeat') {
    return pattern.min === 0 ? { kind: 'sequence', parts: [], at } : emptyMatches(pattern.body);
  }
  return mapParts(pattern.kind === 'and' ? { ...pattern, kind: 'sequence' } : pattern, emptyMatches);
}
