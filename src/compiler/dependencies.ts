/** Which types each type is made from, and how: what the checks for cycles and the order of settling both rest on. */
import { partsOf, type Pattern, type RuleSet, type Type } from './rule-set.ts';
import { canBeEmpty } from './shapes.ts';
import type { Location } from './source.ts';

export interface Dependency {
  readonly on: Type;
  readonly at: Location;
  /** Set if the phrase is only looked at, and so must be settled for good beforehand. */
  readonly through?: 'not' | 'lookahead' | 'lookbehind' | 'block';
  /** Whether a phrase that is consumed can be all that the rule consumes. */
  readonly whole: boolean;
  /** Whether a phrase that is looked at can start no later than the rule's own, where a sweep from the right has not finished. */
  readonly early: boolean;
}

/** Where a part stands in its rule: whether nothing need be consumed before it, and after it. */
interface Setting {
  readonly first: boolean;
  readonly last: boolean;
  readonly through?: Dependency['through'];
}

export function dependenciesOf({ types, rules, blocks }: RuleSet): (type: Type) => readonly Dependency[] {
  const byType = new Map(types.map((type): [Type, Dependency[]] => [type, []]));
  for (const { type, pattern } of rules) gather(pattern, { first: true, last: true }, byType.get(type) ?? []);
  for (const { type, pattern } of blocks) {
    for (const blocked of type.subtypes) {
      gather(pattern, { first: true, last: true, through: 'block' }, byType.get(blocked) ?? []);
    }
  }
  return (type) => byType.get(type) ?? [];
}

function gather(pattern: Pattern, setting: Setting, found: Dependency[]): void {
  const { first, last, through } = setting;
  switch (pattern.kind) {
    case 'phrase': {
      const [whole, early] = through ? [false, first] : [first && last, false];
      for (const on of pattern.types) found.push({ on, at: pattern.at, through, whole, early });
      return;
    }
    case 'sequence': {
      const solid = pattern.parts.map((part) => !canBeEmpty(part));
      const [firstSolid, lastSolid] = [solid.includes(true) ? solid.indexOf(true) : Infinity, solid.lastIndexOf(true)];
      // Nothing under a lookbehind or a block is safely to the right of the rule's start.
      const staysFirst = through === 'lookbehind' || through === 'block';
      return pattern.parts.forEach((part, index) => {
        gather(
          part,
          { through, first: first && (staysFirst || index <= firstSolid), last: last && index >= lastSolid },
          found,
        );
      });
    }
    case 'repeat':
      return gather(pattern.body, { ...setting, last: last && (pattern.min < 2 || canBeEmpty(pattern.body)) }, found);
    case 'not':
      return gather(pattern.body, { ...setting, through: through ?? 'not' }, found);
    case 'look':
      if (pattern.behind) return gather(pattern.body, { first: true, last, through: 'lookbehind' }, found);
      return gather(pattern.body, { ...setting, through: through ?? 'lookahead' }, found);
    default:
      for (const part of partsOf(pattern)) gather(part, setting, found);
  }
}
