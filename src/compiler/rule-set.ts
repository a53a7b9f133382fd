/** All the files of a compilation as one whole: every name resolved, every `let` expanded, every list read. */
import type { ClueType } from '../runtime/spatial/clues.ts';
import type { WordList } from '../runtime/tables.ts';
import type { Source } from './source.ts';
import type { Declaration, Expression, FieldKind, Located, PatternOf } from './syntax.ts';

export interface RuleSet {
  readonly types: readonly Type[];
  /** In the order that breaks ties. */
  readonly rules: readonly Rule[];
  readonly blocks: readonly Block[];
  /** Each `let`, used or not. */
  readonly lets: readonly Pattern[];
  readonly mends: readonly Declaration<'mend'>[];
  readonly examples: readonly Example[];
  /** By language: folded form and lemma. */
  readonly forms: ReadonlyMap<string, readonly (readonly [string, string])[]>;
}

/** `at` is its `type` declaration, or else its first mention. */
export interface Type extends Located {
  readonly name: string;
  /** The types that it is, and those that are it. Both start with itself. */
  readonly supertypes: readonly Type[];
  readonly subtypes: readonly Type[];
  /** Its own and those it inherits; absent if none are declared. */
  readonly fields?: readonly FieldKind[];
  /** The type of `rulec:geo` that it is. */
  readonly clue?: ClueType;
  /** Set on the types that lowering adds. */
  readonly role?: 'hidden' | 'inline';
}

export interface Rule extends Located {
  readonly type: Type;
  readonly pattern: Pattern;
  readonly where?: Expression;
  readonly value?: Expression;
  readonly priority: number;
  readonly language?: string;
  /** For a rule that lowering cut out of another: that one, whose captures it fills. */
  readonly owner?: Rule;
}

export interface Block extends Located {
  readonly type: Type;
  readonly pattern: Pattern;
}

export type Example = Omit<Declaration<'example'>, 'type'> & {
  readonly type: Type;
  /** Whether it is the entry file's or reached from there by relative imports, rather than a package's. */
  readonly own: boolean;
};

export interface List extends Omit<WordList, 'type'> {
  readonly source: Source;
}

export type Pattern = PatternOf<
  /** `words` are folded unless it is `exact`. */
  | { readonly kind: 'literal'; readonly words: readonly string[]; readonly exact: boolean }
  /** Just what the stemmer knows: declared `forms` stand beside it as literals. */
  | { readonly kind: 'stem'; readonly word: string; readonly language: string }
  | { readonly kind: 'list'; readonly list: List }
  | { readonly kind: 'phrase'; readonly types: readonly Type[] }
  /** Stands in for a pattern whose fault has been reported, so that it causes no more. */
  | { readonly kind: 'invalid' }
>;

export function partsOf(pattern: Pattern): readonly Pattern[] {
  return 'parts' in pattern ? pattern.parts : 'body' in pattern ? [pattern.body] : [];
}

export function mapParts(pattern: Pattern, change: (part: Pattern) => Pattern): Pattern {
  if ('parts' in pattern) return { ...pattern, parts: pattern.parts.map((part) => change(part)) };
  return 'body' in pattern ? { ...pattern, body: change(pattern.body) } : pattern;
}

/** Each distinct pattern among these and their parts. The uses of a `let` share one. */
export function patternsIn(roots: readonly Pattern[]): Set<Pattern> {
  const found = new Set(roots);
  for (const pattern of found) for (const part of partsOf(pattern)) found.add(part);
  return found;
}

export function patternsOf({ rules, blocks, lets }: RuleSet): Set<Pattern> {
  return patternsIn([...[...rules, ...blocks].map(({ pattern }) => pattern), ...lets]);
}
