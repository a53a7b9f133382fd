/** Finds the kind of each rule's value and of each type's, and holds rules to their type's declared fields. */
import { memoizeWeakly } from '../../base/memoize.ts';
import { groupBy } from '../../base/multimap.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { type Example, type List, partsOf, type Pattern, type Rule, type RuleSet, type Type } from '../rule-set.ts';
import { capturesOf, isNegation } from '../shapes.ts';
import type { Location } from '../source.ts';
import type { Expression } from '../syntax.ts';
import { ExpressionKinds, fieldNames, fieldOf, type Variable } from './infer-expressions.ts';
import {
  ABSENT,
  can,
  declaredKind,
  fits,
  itemsOf,
  type Kind,
  listOf,
  notation,
  NUMBER,
  recordOf,
  recordsOf,
  TEXT,
  union,
  UNKNOWN,
} from './kind.ts';

export class KindInference {
  /** A rule is `UNKNOWN` while it is being inferred, which ends recursion. */
  readonly #ruleKinds = new Map<Rule, Kind>();
  readonly #unfinished = new Set<Rule>();
  readonly #typeKinds = new Map<Type, Kind>();
  readonly #rulesByType: ReadonlyMap<Type, readonly Rule[]>;
  readonly #report: Report;

  constructor({ rules }: RuleSet, report: Report = () => {}) {
    this.#report = report;
    this.#rulesByType = groupBy(rules, ({ type }) => type);
  }

  /** The value of a phrase of just this type. A record is known by its declared fields, if there are any. */
  ofType(type: Type): Kind {
    const rules = this.#rulesByType.get(type) ?? [];
    const kind = this.#typeKinds.get(type) ?? asDeclared(union(...rules.map((rule) => this.ofRule(rule))), type);
    if (!rules.some((rule) => this.#unfinished.has(rule))) this.#typeKinds.set(type, kind);
    return kind;
  }

  ofRule(rule: Rule): Kind {
    const known = this.#ruleKinds.get(rule);
    if (known) return known;
    this.#ruleKinds.set(rule, rule.value ? UNKNOWN : TEXT);
    this.#unfinished.add(rule);
    const kinds = new ExpressionKinds(
      rule.where || rule.value ? this.variablesOf(rule.pattern) : new Map(),
      this.#report,
    );
    if (rule.where) kinds.of(rule.where);
    const kind = rule.value ? kinds.of(rule.value) : TEXT;
    this.#ruleKinds.set(rule, kind);
    this.#unfinished.delete(rule);
    if (rule.type.fields) this.#checkFields(rule, kind, declaredKind(rule.type.fields));
    return kind;
  }

  /** An example's value may name only fields that a phrase of its type can have. */
  checkExample({ type, value }: Example): void {
    if (value === undefined) return;
    new ExpressionKinds(new Map(), this.#report).of(value);
    const kind = union(...type.subtypes.map((subtype) => this.ofType(subtype)));
    const records = union(kind, itemsOf(kind));
    if (recordsOf(records).length > 0) this.#checkNames(value, type, fieldNames(records));
  }

  #checkFields({ type, value, at }: Rule, kind: Kind, declared: Kind): void {
    const required = fieldNames(declared).filter((name) => !can(fieldOf(declared, name), 'absent'));
    const owner = `type ${type.name}`;
    if (value === undefined) {
      if (required.length > 0) this.#report(diagnostics.missingField(at, required[0], owner));
      return;
    }
    const misnamed = this.#checkNames(value, type, fieldNames(declared));
    // A clue's rule may give a list, for one clue each.
    const records = type.clue
      ? union(
          kind.filter(({ is }) => is !== 'list'),
          itemsOf(kind),
        )
      : kind;
    if (!fits(records, recordOf([]))) {
      this.#report(diagnostics.wrongKind(value.at, `a value of ${owner}`, notation(declared), notation(kind)));
    }
    for (const fields of recordsOf(records)) {
      for (const name of fieldNames(declared)) {
        const [found, wanted] = [fields.get(name), fieldOf(declared, name)];
        if (found === undefined && required.includes(name) && !misnamed) {
          this.#report(diagnostics.missingField(value.at, name, owner));
        }
        if (found === undefined || fits(found, wanted)) continue;
        this.#report(
          diagnostics.wrongKind(fieldLocation(value, name), `the field "${name}"`, notation(wanted), notation(found)),
        );
      }
    }
  }

  /** Reports the fields that a value spells out and the type lacks. A row or a spread may bring others along. */
  #checkNames(value: Expression, type: Type, known: string[]): boolean {
    const strays = spelledFields(value).filter(({ name }) => !known.includes(name));
    for (const { name, at } of strays) this.#report(diagnostics.wrongField(at, name, `type ${type.name}`, known));
    return strays.length > 0;
  }

  variablesOf(pattern: Pattern): Map<string, Variable> {
    const kinds = new Map<string, Kind>();
    const visit = (part: Pattern): void => {
      if (capturesOf(part).size === 0 || isNegation(part)) return;
      if (part.kind === 'capture') {
        kinds.set(part.name.text, union(kinds.get(part.name.text) ?? [], this.#ofCaptured(part.body)));
      }
      partsOf(part).forEach(visit);
    };
    visit(pattern);
    return new Map(
      [...capturesOf(pattern)].map(([name, { min, max }]) => {
        const kind = kinds.get(name) ?? UNKNOWN;
        return [name, max > 1 ? { kind: listOf(kind), many: true } : { kind: union(kind, min === 0 ? ABSENT : []) }];
      }),
    );
  }

  #ofCaptured(pattern: Pattern): Kind {
    switch (pattern.kind) {
      case 'phrase':
        return union(...pattern.types.map((type) => this.ofType(type)));
      case 'list':
        return rowKindOf(pattern.list);
      case 'capture':
        return this.#ofCaptured(pattern.body);
      case 'invalid':
        return UNKNOWN;
      default:
        return TEXT;
    }
  }
}

const rowKindOf = memoizeWeakly(({ columns, rows }: List): Kind => {
  const ofColumn = (column: number): Kind => {
    const cells = rows.map((row) => row[column]);
    const kind = union(
      cells.some((cell) => typeof cell === 'string') ? TEXT : [],
      cells.some((cell) => typeof cell === 'number') ? NUMBER : [],
    );
    return kind.length === 0 || cells.includes(null) ? union(kind, ABSENT) : kind;
  };
  return recordOf(columns.map((name, column) => [name, ofColumn(column)]));
});

function asDeclared(kind: Kind, { fields }: Type): Kind {
  if (fields === undefined) return kind;
  const declared = declaredKind(fields);
  return union(
    ...kind.map((form) =>
      form.is === 'list' ? listOf(declared) : form.is === 'record' || form.is === 'unknown' ? declared : [form],
    ),
  );
}

/** The fields of the record literals that can be the value, or its items. */
function spelledFields(node: Expression | undefined): { name: string; at: Location; value: Expression }[] {
  switch (node?.kind) {
    case 'record':
      return node.members.flatMap(({ name, at, value }) => (name === undefined ? [] : [{ name, at, value }]));
    case 'list':
      return node.members.flatMap(({ value }) => spelledFields(value));
    case 'for':
      return spelledFields(node.body);
    case 'if':
      return [node.consequent, node.alternate].flatMap(spelledFields);
    default:
      return [];
  }
}

function fieldLocation(value: Expression, name: string): Location {
  return (spelledFields(value).find((field) => field.name === name)?.value ?? value).at;
}
