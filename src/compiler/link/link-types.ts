/** Gathers the types from declarations, `is` and rules' heads, and closes the is-a hierarchy. */
import type { ClueType } from '../../runtime/spatial/clues.ts';
import { shipped } from '../../shipped.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { findPath } from '../graph.ts';
import type { Type } from '../rule-set.ts';
import { declarationsOf, type FieldKind, type Name, type Syntax } from '../syntax.ts';

interface Draft extends Type {
  readonly parents: Draft[];
  readonly ownFields: Map<string, FieldKind>;
  supertypes: Draft[];
  readonly subtypes: Draft[];
  fields?: readonly FieldKind[];
  clue?: ClueType;
  /** Whether rulec:geo declares it as a clue that the geography reads. */
  isClue?: boolean;
}

const GEO = shipped('rules/geo.rules');

export function linkTypes(files: readonly Syntax[], report: Report): Map<string, Type> {
  const types = new Map<string, Draft>();
  function mention({ text, at }: Name): Draft {
    const type = types.get(text) ?? {
      name: text,
      at,
      parents: [],
      ownFields: new Map<string, FieldKind>(),
      supertypes: [],
      subtypes: [],
    };
    types.set(text, type);
    return type;
  }

  // Imported files first, so that a clash is reported in the file that brought it about.
  const declarations = files.toReversed().flatMap((file) => declarationsOf(file, 'type'));
  const ofGeo = declarations.filter(({ at }) => at.source.path === GEO);
  const abstract = new Set(ofGeo.flatMap(({ parents }) => parents.map(({ text }) => text)));
  for (const { name } of declarations) mention(name);
  for (const { name, parents, fields, at } of declarations) {
    const type = mention(name);
    if (at.source.path === GEO) type.isClue = !abstract.has(name.text);
    for (const parent of parents) {
      const cycle = findPath(mention(parent), type, (from) => from.parents)?.map((each) => each.name);
      if (cycle) report(diagnostics.typeCycle(parent.at, [type.name, ...cycle]));
      else type.parents.push(mention(parent));
    }
    for (const field of fields ?? []) {
      const first = type.ownFields.get(field.name.text);
      if (first) report(diagnostics.duplicate(field.name.at, `the field "${field.name.text}"`, first.name.at));
      else type.ownFields.set(field.name.text, field);
    }
  }
  for (const file of files) for (const { head } of declarationsOf(file, 'rule')) mention(head);

  for (const type of types.values()) type.subtypes.push(type);
  for (const type of types.values()) inherit(type);
  return types;
}

function inherit(type: Draft): void {
  const supertypes = new Set([type]);
  for (const supertype of supertypes) for (const parent of supertype.parents) supertypes.add(parent);
  type.supertypes = [...supertypes];
  for (const supertype of type.supertypes.slice(1)) supertype.subtypes.push(type);
  // The nearest declaration of a field holds.
  const fields = new Map(type.supertypes.toReversed().flatMap(({ ownFields }) => [...ownFields]));
  if (fields.size > 0) type.fields = [...fields.values()];
  type.clue = type.supertypes.find(({ isClue }) => isClue)?.name as ClueType | undefined;
}
