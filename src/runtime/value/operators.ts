/** What the operators do to values that are present. Anything that makes no sense is absent. */
import type { Value } from '../match/phrase.ts';
import type { Arithmetic, Comparison } from './expression.ts';

export type Fields = Readonly<Record<string, Value>>;

export const isList = (value: unknown): value is readonly Value[] => Array.isArray(value);
export const isRecord = (value: Value | undefined): value is Fields => typeof value === 'object' && !isList(value);
export const isTrue = (value: Value | undefined): boolean => value !== undefined && value !== false;
export const finite = (number: number): number | undefined => (Number.isFinite(number) ? number : undefined);

export function fieldOf(record: Value | undefined, name: string): Value | undefined {
  return isRecord(record) && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** A list's item, counted from 0 or back from -1, or a record's field. */
export function itemOf(whole: Value | undefined, index: Value | undefined): Value | undefined {
  if (typeof index === 'string') return fieldOf(whole, index);
  return isList(whole) && typeof index === 'number' ? whole.at(index) : undefined;
}

export function equal(a: Value | undefined, b: Value | undefined): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => equal(item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => equal(a[name], fieldOf(b, name)));
}

type Operator = (a: Value, b: Value) => Value | undefined;

function numeric(operate: (a: number, b: number) => number): Operator {
  return (a, b) => (typeof a === 'number' && typeof b === 'number' ? finite(operate(a, b)) : undefined);
}

const add = numeric((a, b) => a + b);

export const arithmetic: Record<Arithmetic, Operator> = {
  '+': (a, b) => {
    if (isList(a) && isList(b)) return [...a, ...b];
    return typeof a === 'string' && typeof b === 'string' ? a + b : add(a, b);
  },
  '-': numeric((a, b) => a - b),
  '*': numeric((a, b) => a * b),
  '/': numeric((a, b) => a / b),
  '%': numeric((a, b) => a % b),
};

const ordered = (a: Value, b: Value): boolean => typeof a === typeof b && typeof a !== 'object';

export const comparisons: Record<Comparison, (a: Value, b: Value) => boolean> = {
  '==': equal,
  '!=': (a, b) => !equal(a, b),
  '<': (a, b) => ordered(a, b) && a < b,
  '<=': (a, b) => ordered(a, b) && a <= b,
  '>': (a, b) => ordered(a, b) && a > b,
  '>=': (a, b) => ordered(a, b) && a >= b,
};
