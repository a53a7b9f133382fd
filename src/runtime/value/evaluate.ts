/** Turns an expression into a closure. No source text is ever generated or run. */
import type { Value } from '../match/phrase.ts';
import type { Rule } from '../tables.ts';
import { asText, builtins, type Operand } from './builtins.ts';
import type { Expression, Member } from './expression.ts';
import { arithmetic, comparisons, fieldOf, isList, isRecord, isTrue, itemOf } from './operators.ts';

/** What a name stands for. Both sides are worked out only when asked for. */
export interface Capture {
  text(): string | undefined;
  value(): Value | undefined;
}

/** What an expression can see of one phrase. */
export interface Frame extends Pick<Capture, 'text'> {
  /** By slot: a list for a capture that is `many`. Loop variables take the slots after the rule's own. */
  readonly captures: (Capture | Capture[] | undefined)[];
  readonly headword: string | undefined;
  /** Charges the budget for building a text or list of this length. */
  spend(length: number): void;
}

export type Evaluator<Result = Value | undefined> = (frame: Frame) => Result;

export interface Scope {
  readonly names: Rule['captures'];
  readonly lemma: (text: string) => string;
}

type Node<Kind> = Extract<Expression, { kind: Kind }>;

export function evaluator(node: Expression, scope: Scope): Evaluator {
  switch (node.kind) {
    case 'constant':
      return () => node.value;
    case 'regexp':
      return () => undefined;
    case 'headword':
      return (frame) => frame.headword;
    case 'name':
      return named(node, scope, (capture) => capture.value());
    case 'list':
      return list(node.members, scope);
    case 'record':
      return record(node.members, scope);
    case 'field': {
      const of = evaluator(node.of, scope);
      return (frame) => fieldOf(of(frame), node.name);
    }
    case 'index': {
      const [of, index] = [evaluator(node.of, scope), evaluator(node.index, scope)];
      return (frame) => itemOf(of(frame), index(frame));
    }
    case 'unary': {
      const of = evaluator(node.of, scope);
      if (node.operator === 'not') return (frame) => !isTrue(of(frame));
      return (frame) => arithmetic['-'](0, of(frame) ?? NaN);
    }
    case 'binary':
      return binary(node.operator, evaluator(node.left, scope), evaluator(node.right, scope));
    case 'if': {
      const [test, consequent] = [evaluator(node.test, scope), evaluator(node.consequent, scope)];
      const alternate = node.alternate && evaluator(node.alternate, scope);
      return (frame) => (isTrue(test(frame)) ? consequent(frame) : alternate?.(frame));
    }
    case 'for':
      return comprehension(node, scope);
    case 'call':
      return call(node, scope);
  }
}

const slotOf = (name: string, scope: Scope): number => scope.names.findLastIndex((entry) => entry.name === name);

/** The results that are present. */
function gather<Item>(items: readonly Item[], read: (item: Item) => Value | undefined): Value[] {
  return items.map(read).filter((value) => value !== undefined);
}

function named(node: Node<'name'>, scope: Scope, read: (capture: Capture) => Value | undefined): Evaluator {
  const slot = slotOf(node.name, scope);
  return ({ captures }) => {
    const bound = captures[slot];
    return Array.isArray(bound) ? gather(bound, read) : bound && read(bound);
  };
}

function charged(frame: Frame, result: Value | undefined): Value | undefined {
  if (typeof result === 'string' || isList(result)) frame.spend(result.length);
  return result;
}

function list(members: readonly Member[], scope: Scope): Evaluator {
  const items = members.map(({ spread, value }) => ({ spread, evaluate: evaluator(value, scope) }));
  return (frame) => {
    const result: Value[] = [];
    for (const { spread, evaluate } of items) {
      const value = evaluate(frame);
      if (spread && isList(value)) for (const item of value) result.push(item);
      else if (value !== undefined) result.push(value);
    }
    return charged(frame, result);
  };
}

function record(members: readonly Member[], scope: Scope): Evaluator {
  const fields = members.map(({ name, value }) => ({ name, evaluate: evaluator(value, scope) }));
  return (frame) => {
    let result: Record<string, Value> = {};
    for (const { name, evaluate } of fields) {
      const value = evaluate(frame);
      if (name !== undefined && value !== undefined) result[name] = value;
      else if (isRecord(value)) result = { ...result, ...value };
    }
    return result;
  };
}

function binary(operator: Node<'binary'>['operator'], left: Evaluator, right: Evaluator): Evaluator {
  switch (operator) {
    case '??':
      return (frame) => left(frame) ?? right(frame);
    case 'and':
      return (frame) => isTrue(left(frame)) && isTrue(right(frame));
    case 'or':
      return (frame) => isTrue(left(frame)) || isTrue(right(frame));
    case '+':
    case '-':
    case '*':
    case '/':
    case '%':
      return onBoth(arithmetic[operator], undefined);
    default:
      return onBoth(comparisons[operator], false);
  }

  function onBoth(operate: (a: Value, b: Value) => Value | undefined, ifAbsent: Value | undefined): Evaluator {
    return (frame) => {
      const a = left(frame);
      const b = right(frame);
      return a === undefined || b === undefined ? ifAbsent : charged(frame, operate(a, b));
    };
  }
}

function comprehension(node: Node<'for'>, scope: Scope): Evaluator {
  const items = capturesOf(node.of, scope);
  const slot = scope.names.length;
  const body = evaluator(node.body, { ...scope, names: [...scope.names, { name: node.name, many: false }] });
  return (frame) => {
    const captures = items(frame);
    if (captures === undefined) return undefined;
    frame.spend(captures.length);
    return gather(captures, (capture) => {
      frame.captures[slot] = capture;
      return body(frame);
    });
  };
}

/** A list's items as captures, so that `text` of a loop variable is the text that was captured. */
function capturesOf(node: Expression, scope: Scope): Evaluator<readonly Capture[] | undefined> {
  const slot = node.kind === 'name' ? slotOf(node.name, scope) : -1;
  if (slot >= 0 && scope.names[slot].many) return ({ captures }) => captures[slot] as Capture[];
  const evaluate = evaluator(node, scope);
  return (frame) => {
    const items = evaluate(frame);
    return isList(items) ? items.map((item) => ({ text: () => asText(item), value: () => item })) : undefined;
  };
}

function call({ name, operands }: Node<'call'>, scope: Scope): Evaluator {
  if (name === 'text') return textOf(operands.at(0), scope, (text) => text);
  if (name === 'lemma') return textOf(operands.at(0), scope, scope.lemma);
  const builtin = builtins[name];
  const [first, second, third] = [0, 1, 2].map((index) => operand(operands.at(index), scope));
  return (frame) => charged(frame, builtin(first(frame), second(frame), third(frame)));
}

function operand(node: Expression | undefined, scope: Scope): Evaluator<Operand> {
  if (node?.kind !== 'regexp') return node ? evaluator(node, scope) : () => undefined;
  // Making all of a pack's regexps costs more than reading a short text.
  let regexp: RegExp | undefined;
  return () => (regexp ??= new RegExp(node.source, `${node.flags}g`));
}

/** The text of a capture, of a value, or with no operand of the whole phrase. */
function textOf(node: Expression | undefined, scope: Scope, convert: (text: string) => string): Evaluator {
  const converted = (text: string | undefined): string | undefined => text && convert(text);
  if (node === undefined) return (frame) => converted(frame.text());
  if (node.kind === 'name') return named(node, scope, (capture) => converted(capture.text()));
  if (node.kind === 'binary' && node.operator === '??') {
    return binary('??', textOf(node.left, scope, convert), textOf(node.right, scope, convert));
  }
  const evaluate = evaluator(node, scope);
  return (frame) => converted(asText(evaluate(frame)));
}
