import type { Type } from '../rule-set.ts';
import type { Location } from '../source.ts';

/** A type of the compiler's own. It takes the name of the one that it serves, for the budget's errors. */
export function addedType(name: string, role: Type['role'], at: Location): Type {
  const itself: Type[] = [];
  itself.push({ name, role, at, supertypes: itself, subtypes: itself });
  return itself[0];
}
