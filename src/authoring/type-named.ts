import { choose } from '../compiler/diagnostics.ts';
import type { RuleSet, Type } from '../compiler/rule-set.ts';
import { Fault } from '../fault.ts';

/** Throws a `Fault` that offers the nearest name. */
export function typeNamed({ types }: RuleSet, name: string): Type {
  const type = types.find((each) => each.name === name.normalize());
  if (type) return type;
  const names = types.map((each) => each.name);
  throw new Fault(`the rules have no type "${name}"; ${choose(name, names, 'write a rule first')}`);
}
