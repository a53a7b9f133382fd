/** Says what each name in a rule set stands for, and where else that is named. */
import { type Analysis, analyze } from '../../compiler/index.ts';
import { Names } from '../../compiler/link/names.ts';
import type { File } from '../../compiler/parse/load-files.ts';
import { type Pattern, patternsIn, patternsOf, type Rule, type Type } from '../../compiler/rule-set.ts';
import type { Location } from '../../compiler/source.ts';
import { type Declaration, declarationsOf, type Expression, operandsOf } from '../../compiler/syntax.ts';
import { lex, type Role, type Token } from '../lexer/lexer.ts';
import type { Buffers } from './buffers.ts';
import { entryOf } from './entries.ts';

export interface Occurrence {
  readonly token: Token;
  readonly file: File;
  readonly at: Location;
}

export type Meaning =
  { readonly kind: 'type'; readonly type: Type } | { readonly kind: 'let'; readonly declaration: Declaration<'let'> };

export const NAME_ROLES: readonly Role[] = ['definition', 'type', 'reference'];
export const VARIABLE_ROLES: readonly Role[] = ['capture', 'variable', 'shorthand'];

export const nameOf = ({ token }: Occurrence): string => token.text.normalize();
export const placeOf = ({ source, start }: Location): string => `${source.path}:${start}`;
export const holds = (outer: Location, inner: Location): boolean =>
  outer.source.path === inner.source.path && outer.start <= inner.start && inner.end <= outer.end;

export class Meanings {
  readonly analysis: Analysis;
  readonly #types: ReadonlyMap<string, Type>;
  readonly #names: Names;

  /** Of the rule set that a file is part of. */
  static around(path: string, buffers: Buffers): Meanings {
    return new Meanings(entryOf(path, buffers), buffers);
  }

  constructor(entry: string, { read }: Buffers) {
    this.analysis = analyze(entry, { read, checked: true });
    this.#types = new Map(this.analysis.ruleSet.types.map((type) => [type.name, type]));
    this.#names = new Names(this.analysis.files, this.#types, () => {});
  }

  fileAt(path: string): File | undefined {
    return this.analysis.files.find(({ source }) => source.path === path);
  }

  /** The word or literal that a cursor is in or just after. */
  occurrenceAt(path: string, offset: number): Occurrence | undefined {
    const file = this.fileAt(path);
    const touches = ({ role, start, end }: Token): boolean =>
      start <= offset && offset <= end && role !== 'punctuation' && role !== 'operator';
    return file && occurrencesIn(file).findLast(({ token }) => touches(token));
  }

  /** Every type or named pattern that is spelt so, or every variable. */
  spelt(name: string, roles: readonly Role[]): Occurrence[] {
    return this.analysis.files
      .filter(({ source }) => source.text.normalize().includes(name))
      .flatMap(occurrencesIn)
      .filter((occurrence) => roles.includes(occurrence.token.role) && nameOf(occurrence) === name);
  }

  meaningOf(occurrence: Occurrence): Meaning | undefined {
    const { token, file, at } = occurrence;
    if (!NAME_ROLES.includes(token.role)) return undefined;
    const lets = token.role === 'definition' && !token.first ? declarationsOf(file, 'let') : [];
    const declaration = lets.find(({ name }) => name.at.start === token.start);
    return declaration
      ? { kind: 'let', declaration }
      : this.resolve(nameOf(occurrence), at, token.role !== 'reference');
  }

  resolve(text: string, at: Location, onlyTypes: boolean): Meaning | undefined {
    const file = this.fileAt(at.source.path);
    const definition = file && this.#names.resolve({ text, at }, file, onlyTypes);
    if (definition?.kind !== 'broken') return definition;
    // One of a type's rules may be half typed.
    const type = this.#types.get(text);
    return type && { kind: 'type', type };
  }

  ruleAround(at: Location): Rule | undefined {
    return this.analysis.ruleSet.rules.find((rule) => holds(rule.at, at));
  }

  patternAround<Kind extends 'list' | 'stem'>(at: Location, kind: Kind): Extract<Pattern, { kind: Kind }> | undefined {
    return [...patternsOf(this.analysis.ruleSet)].find(
      (pattern): pattern is Extract<Pattern, { kind: Kind }> => pattern.kind === kind && holds(pattern.at, at),
    );
  }

  /** All the occurrences of what this one means, itself among them. None if it is no name, or an unknown one. */
  occurrencesLike(occurrence: Occurrence): Occurrence[] {
    const name = nameOf(occurrence);
    if (VARIABLE_ROLES.includes(occurrence.token.role)) {
      const places = this.#variableAt(name, occurrence.at);
      return this.spelt(name, VARIABLE_ROLES).filter(({ at }) => places.has(placeOf(at)));
    }
    const identityOf = (meaning?: Meaning): object | undefined =>
      meaning?.kind === 'let' ? meaning.declaration : meaning?.type;
    const identity = identityOf(this.meaningOf(occurrence));
    return identity
      ? this.spelt(name, NAME_ROLES).filter((other) => identityOf(this.meaningOf(other)) === identity)
      : [];
  }

  /** A capture in a `let` is one variable for all the rules that use the `let`, and so are their other captures of its name. */
  #variableAt(name: string, at: Location): Set<string> {
    const { rules, blocks, lets } = this.analysis.ruleSet;
    const bindings = this.spelt(name, ['capture']);
    const scopes = [
      ...[...lets, ...blocks.map(({ pattern }) => pattern)].map((pattern) => capturesIn(pattern, name)),
      ...rules.flatMap((rule) => scopesIn(rule, name, bindings)),
    ].map((scope) => scope.map(placeOf));
    const places = new Set([placeOf(at)]);
    for (const place of places) {
      for (const scope of scopes) if (scope.includes(place)) scope.forEach((other) => places.add(other));
    }
    return places;
  }
}

function occurrencesIn(file: File): Occurrence[] {
  const { source } = file;
  return lex(source.text).map((token) => ({ token, file, at: { source, start: token.start, end: token.end } }));
}

export function capturesIn(pattern: Pattern, name: string): Location[] {
  return [...patternsIn([pattern])].flatMap((part) =>
    part.kind === 'capture' && part.name.text === name ? part.name.at : [],
  );
}

/** The places of each variable of this name in a rule: the captured one, then that of each `for`. */
function scopesIn({ pattern, where, value }: Rule, name: string, bindings: readonly Occurrence[]): Location[][] {
  const scopes = [capturesIn(pattern, name)];
  function visit(node: Expression, scope: Location[]): void {
    if (node.kind === 'name' && node.name === name) scope.push(node.at);
    if (node.kind !== 'for' || node.name !== name) return operandsOf(node).forEach((operand) => visit(operand, scope));
    const inner = bindings.flatMap(({ at }) => (holds(node.at, at) && at.end <= node.of.at.start ? at : []));
    scopes.push(inner);
    visit(node.of, scope);
    visit(node.body, inner);
  }
  for (const root of [where, value]) if (root) visit(root, scopes[0]);
  return scopes;
}
