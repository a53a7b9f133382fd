/** What each built-in function takes and gives. */
import type { BuiltinName } from '../../runtime/value/builtins.ts';
import { ABSENT, BOOLEAN, itemsOf, type Kind, listOf, NUMBER, REGEXP, TEXT, union, UNKNOWN } from './kind.ts';

export interface Signature {
  /** How a call is written; operands in square brackets may be left out. */
  readonly usage: string;
  readonly operands: readonly Kind[];
  /** Given the first operand's kind, and that it is present. */
  readonly result: (first: Kind) => Kind;
}

const LIST = listOf(UNKNOWN);
const NEEDLE = union(TEXT, REGEXP);
const NUMBERS = union(NUMBER, listOf(NUMBER));

function signature(usage: string, operands: Kind[], result: Kind | Signature['result']): Signature {
  return { usage, operands, result: typeof result === 'function' ? result : () => result };
}

const anItem = (list: Kind): Kind => union(itemsOf(list), ABSENT);
const flattened = (list: Kind): Kind =>
  listOf(union(...itemsOf(list).map((form) => (form.is === 'list' ? form.of : [form]))));

export const SIGNATURES: Readonly<Record<BuiltinName, Signature>> = {
  text: signature('text([capture])', [UNKNOWN], TEXT),
  lemma: signature('lemma([capture])', [UNKNOWN], TEXT),
  number: signature('number(text)', [union(TEXT, NUMBER)], union(NUMBER, ABSENT)),
  lower: signature('lower(text)', [TEXT], TEXT),
  upper: signature('upper(text)', [TEXT], TEXT),
  capitalize: signature('capitalize(text)', [TEXT], TEXT),
  trim: signature('trim(text)', [TEXT], TEXT),
  replace: signature('replace(text, old, new)', [TEXT, NEEDLE, TEXT], TEXT),
  split: signature('split(text, separator)', [TEXT, NEEDLE], listOf(TEXT)),
  matches: signature('matches(text, /regexp/)', [TEXT, REGEXP], BOOLEAN),
  startsWith: signature('startsWith(text, start)', [TEXT, TEXT], BOOLEAN),
  endsWith: signature('endsWith(text, end)', [TEXT, TEXT], BOOLEAN),
  contains: signature('contains(whole, part)', [union(TEXT, LIST), UNKNOWN], BOOLEAN),
  length: signature('length(whole)', [union(TEXT, LIST)], NUMBER),
  join: signature('join(list[, separator])', [LIST, TEXT], TEXT),
  first: signature('first(list)', [LIST], anItem),
  last: signature('last(list)', [LIST], anItem),
  flatten: signature('flatten(list)', [LIST], flattened),
  sum: signature('sum(numbers[, number])', [NUMBERS, NUMBER], NUMBER),
  min: signature('min(numbers[, number])', [NUMBERS, NUMBER], union(NUMBER, ABSENT)),
  max: signature('max(numbers[, number])', [NUMBERS, NUMBER], union(NUMBER, ABSENT)),
  abs: signature('abs(number)', [NUMBER], NUMBER),
  floor: signature('floor(number)', [NUMBER], NUMBER),
  round: signature('round(number[, digits])', [NUMBER, NUMBER], NUMBER),
};
