/** A `.rules` file as written: what grammar/rules.peggy builds. */
import type { Expression as BareExpression, Member as BareMember, Regexp } from '../runtime/value/expression.ts';
import type { Location, Source } from './source.ts';

export interface Located {
  readonly at: Location;
}

/** A name, or a text in quotes. */
export interface Name extends Located {
  readonly text: string;
}

export type Expression = BareExpression<Located, string>;
export type Member = BareMember<Located, string>;
export type RegexpLiteral = Regexp & Located;

/** The ways of building a pattern from others, which syntax and rule set share. Only their leaves differ. */
export type PatternOf<Leaf> = Located &
  (
    | Leaf
    | { readonly kind: 'any' }
    | { readonly kind: 'headword' }
    | { readonly kind: 'fuzzy'; readonly word: string; readonly edits: number }
    | { readonly kind: 'regexp'; readonly regexp: RegexpLiteral }
    | { readonly kind: 'anchor'; readonly anchor: 'start' | 'end' | 'glued' | 'newline' }
    | { readonly kind: 'sequence'; readonly parts: readonly PatternOf<Leaf>[] }
    | { readonly kind: 'or'; readonly parts: readonly PatternOf<Leaf>[] }
    | { readonly kind: 'and'; readonly parts: readonly PatternOf<Leaf>[] }
    | { readonly kind: 'not'; readonly body: PatternOf<Leaf> }
    | { readonly kind: 'repeat'; readonly body: PatternOf<Leaf>; readonly min: number; readonly max: number }
    | { readonly kind: 'capture'; readonly body: PatternOf<Leaf>; readonly name: Name }
    | { readonly kind: 'look'; readonly body: PatternOf<Leaf>; readonly behind: boolean; readonly negated: boolean }
  );

export type Pattern = PatternOf<
  | { readonly kind: 'literal'; readonly text: string; readonly exact: boolean }
  | { readonly kind: 'stem'; readonly word: string }
  | { readonly kind: 'list'; readonly path: Name }
  | { readonly kind: 'reference'; readonly name: Name; readonly via: 'name' | 'type' | 'subtype' }
>;

export interface FieldKind {
  readonly name: Name;
  readonly optional: boolean;
  readonly kinds: readonly Kind[];
}

export type Kind = Located &
  (
    | { readonly kind: 'text' | 'number' | 'boolean' }
    | { readonly kind: 'list'; readonly of: readonly Kind[] }
    | { readonly kind: 'record'; readonly fields: readonly FieldKind[] }
  );

interface Declarations {
  rule: { head: Name; pattern: Pattern; where?: Expression; value?: Expression; priority: number };
  type: { name: Name; parents: readonly Name[]; fields?: readonly FieldKind[] };
  let: { name: Name; pattern: Pattern };
  block: { head: Name; pattern: Pattern };
  import: { path: Name };
  language: { code: Name };
  forms: { lemma: Name; forms: readonly Name[] };
  mend: { regexp: RegexpLiteral; replacement: Name };
  example: { text: string; claim: 'is' | 'has' | 'has no'; type: Name; value?: Expression; headword?: string };
  /** One that did not parse. Uses of the name that it seems to declare are not reported as further faults. */
  broken: { name?: string };
}

export type Declaration<K extends keyof Declarations = keyof Declarations> = {
  [Each in K]: Readonly<{ kind: Each } & Declarations[Each] & Located>;
}[K];

export interface Syntax {
  readonly source: Source;
  readonly declarations: readonly Declaration[];
}

export function declarationsOf<K extends keyof Declarations>(file: Syntax, kind: K): Declaration<K>[] {
  return file.declarations.filter((declaration) => declaration.kind === kind) as Declaration<K>[];
}

export function operandsOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case 'list':
    case 'record':
      return node.members.map(({ value }) => value);
    case 'field':
    case 'unary':
      return [node.of];
    case 'index':
      return [node.of, node.index];
    case 'binary':
      return [node.left, node.right];
    case 'if':
      return node.alternate ? [node.test, node.consequent, node.alternate] : [node.test, node.consequent];
    case 'for':
      return [node.of, node.body];
    case 'call':
      return node.operands;
    default:
      return [];
  }
}

/** An expression and all that it is made of. */
export function expressionsIn(node: Expression | undefined): Expression[] {
  return node === undefined ? [] : [node, ...operandsOf(node).flatMap(expressionsIn)];
}
