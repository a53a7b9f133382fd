/** Finds the kind of an expression, and reports what in it can never work. */
import type { BuiltinName } from '../../runtime/value/builtins.ts';
import { diagnostics, type Report } from '../diagnostics.ts';
import { quote } from '../source.ts';
import type { Expression, Member } from '../syntax.ts';
import {
  ABSENT,
  BOOLEAN,
  can,
  fits,
  itemsOf,
  type Kind,
  listOf,
  notation,
  NUMBER,
  present,
  recordOf,
  recordsOf,
  REGEXP,
  TEXT,
  union,
  UNKNOWN,
} from './kind.ts';
import { SIGNATURES } from './signatures.ts';

export interface Variable {
  readonly kind: Kind;
  /** Whether it is a list of captures, whose `text` is a list too. */
  readonly many?: boolean;
}

type Node<K> = Extract<Expression, { kind: K }>;

const absenceOf = (...kinds: Kind[]): Kind => (kinds.some((kind) => can(kind, 'absent')) ? ABSENT : []);

export class ExpressionKinds {
  readonly #variables: ReadonlyMap<string, Variable>;
  readonly #report: Report;

  constructor(variables: ReadonlyMap<string, Variable>, report: Report) {
    this.#variables = variables;
    this.#report = report;
  }

  of(node: Expression): Kind {
    switch (node.kind) {
      case 'constant':
        return typeof node.value === 'string' ? TEXT : typeof node.value === 'number' ? NUMBER : BOOLEAN;
      case 'regexp':
        return REGEXP;
      case 'headword':
        return union(TEXT, ABSENT);
      case 'name':
        return this.#variable(node).kind;
      case 'list':
        return listOf(union(...node.members.map((member) => this.#item(member))));
      case 'record':
        return this.#record(node.members);
      case 'field':
        return this.#field(node);
      case 'index':
        return this.#index(node);
      case 'unary':
        if (node.operator === '-') return union(NUMBER, absenceOf(this.#expect(node.of, NUMBER)));
        this.of(node.of);
        return BOOLEAN;
      case 'binary':
        return this.#binary(node);
      case 'if':
        this.of(node.test);
        return union(this.of(node.consequent), node.alternate ? this.of(node.alternate) : ABSENT);
      case 'for':
        return this.#comprehension(node);
      case 'call':
        return this.#call(node);
    }
  }

  /** Reports an operand of which no form is of use. One that is only sometimes so gives an absent result then. */
  #expect(node: Expression, wanted: Kind, kind = this.of(node)): Kind {
    const usable = present(kind).filter((form) => fits([form], wanted));
    if (usable.length > 0 || present(kind).length === 0) {
      return union(usable, usable.length < kind.length ? ABSENT : []);
    }
    this.#report(
      diagnostics.wrongKind(node.at, 'this', notation(wanted).replace('[unknown]', 'a list'), notation(kind)),
    );
    return UNKNOWN;
  }

  #variable({ name, at }: Node<'name'>): Variable {
    const variable = this.#variables.get(name);
    if (variable === undefined) this.#report(diagnostics.unknownCapture(at, name, [...this.#variables.keys()]));
    return variable ?? { kind: UNKNOWN };
  }

  #item({ spread, value }: Member): Kind {
    return spread ? itemsOf(this.#expect(value, listOf(UNKNOWN))) : this.of(value);
  }

  #record(members: readonly Member[]): Kind {
    const fields = new Map<string, Kind>();
    const set = (name: string, kind: Kind): unknown =>
      fields.set(name, can(kind, 'absent') && fields.has(name) ? union(present(kind), fields.get(name) ?? []) : kind);
    let known = true;
    for (const [index, { name, value, at }] of members.entries()) {
      if (name === undefined) {
        const spread = this.#expect(value, recordOf([]));
        known &&= !can(spread, 'unknown');
        for (const each of fieldNames(spread)) set(each, fieldOf(spread, each));
        continue;
      }
      const first = members.find((member) => member.name === name);
      if (first && first !== members[index]) this.#report(diagnostics.duplicate(at, `the field "${name}"`, first.at));
      set(name, this.of(value));
    }
    return known ? recordOf(fields) : UNKNOWN;
  }

  #field({ of, name, at }: Node<'field'>): Kind {
    const kind = this.of(of);
    if (can(kind, 'unknown') || present(kind).length === 0) return UNKNOWN;
    if (fieldNames(kind).includes(name)) return fieldOf(kind, name);
    const owner = recordsOf(kind).length > 0 ? quote(of.at) : `${quote(of.at)}, which is ${notation(kind)},`;
    this.#report(diagnostics.wrongField({ ...at, start: at.end - name.length }, name, owner, fieldNames(kind)));
    return UNKNOWN;
  }

  #index({ of, index }: Node<'index'>): Kind {
    const whole = this.#expect(of, union(listOf(UNKNOWN), recordOf([])));
    this.#expect(index, union(NUMBER, TEXT));
    if (index.kind === 'constant' && typeof index.value === 'string' && !can(whole, 'unknown')) {
      return fieldOf(whole, index.value);
    }
    return union(itemsOf(whole), ...fieldNames(whole).map((name) => fieldOf(whole, name)), ABSENT);
  }

  #binary(node: Node<'binary'>): Kind {
    const [left, right] = [this.of(node.left), this.of(node.right)];
    switch (node.operator) {
      case '??':
        return union(present(left), right);
      case 'and':
      case 'or':
        return BOOLEAN;
      case '+': {
        const augend = this.#expect(node.left, union(NUMBER, TEXT, listOf(UNKNOWN)), left);
        const addend = this.#expect(node.right, alike(augend), right);
        const lists = can(addend, 'list') ? listOf(union(itemsOf(augend), itemsOf(addend))) : [];
        return union(
          addend.filter(({ is }) => is !== 'list'),
          lists,
          absenceOf(augend),
        );
      }
      case '-':
      case '*':
      case '/':
      case '%': {
        const absence = absenceOf(this.#expect(node.left, NUMBER, left), this.#expect(node.right, NUMBER, right));
        return union(NUMBER, node.operator === '/' || node.operator === '%' ? ABSENT : absence);
      }
      default:
        this.#expect(node.left, alike(right), left);
        return BOOLEAN;
    }
  }

  #comprehension({ name, of, body }: Node<'for'>): Kind {
    const list = this.#expect(of, listOf(UNKNOWN));
    const inner = new ExpressionKinds(new Map([...this.#variables, [name, { kind: itemsOf(list) }]]), this.#report);
    return union(listOf(inner.of(body)), absenceOf(list));
  }

  #call({ name, operands, at }: Node<'call'>): Kind {
    if (!Object.hasOwn(SIGNATURES, name)) {
      this.#report(diagnostics.unknownFunction({ ...at, end: at.start + name.length }, name, Object.keys(SIGNATURES)));
      return UNKNOWN;
    }
    const signature = SIGNATURES[name as BuiltinName];
    const least = signature.operands.length - Number(signature.usage.includes('['));
    if (operands.length < least || operands.length > signature.operands.length) {
      this.#report(diagnostics.wrongCall(at, signature.usage));
      return UNKNOWN;
    }
    const kinds = operands.map((operand, index) => this.#expect(operand, signature.operands[index]));
    const first = operands.at(0);
    const textOfMany =
      (name === 'text' || name === 'lemma') && first?.kind === 'name' && this.#variables.get(first.name)?.many;
    return textOfMany ? listOf(TEXT) : union(signature.result(kinds[0]), absenceOf(...kinds));
  }
}

/** What a value of this kind can be added to or compared with. */
function alike(kind: Kind): Kind {
  const forms = present(kind).map((form) =>
    form.is === 'list' ? listOf(UNKNOWN) : form.is === 'record' ? recordOf([]) : [form],
  );
  return forms.length > 0 ? union(...forms) : UNKNOWN;
}

export function fieldNames(kind: Kind): string[] {
  return [...new Set(recordsOf(kind).flatMap((fields) => [...fields.keys()]))];
}

export function fieldOf(kind: Kind, name: string): Kind {
  return union(...kind.map((form) => (form.is === 'record' && form.fields.get(name)) || ABSENT));
}
