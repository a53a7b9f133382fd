/** The functions of the value language. An absent operand, or one of the wrong kind, gives an absent result. */
import type { Value } from '../match/phrase.ts';
import { equal, finite, isList } from './operators.ts';

export type Operand = Value | RegExp | undefined;
type Builtin = (first: Operand, second: Operand, third: Operand) => Value | undefined;

const NUMERAL = /^([+-]?)(\d+(?:[.,]\d+)?|[.,]\d+)?([¼-¾⅐-⅞])?$/;

/** Reads "12", "2.5", "2,5", "1 200" and "1½". */
function parseNumber(text: string): number | undefined {
  const [, sign, decimal, fraction] = (NUMERAL.exec(text.replace(/\s/g, '')) ?? []) as (string | undefined)[];
  if (decimal === undefined && fraction === undefined) return undefined;
  const [above, below] = fraction?.normalize('NFKD').split('⁄').map(Number) ?? [0, 1];
  const size = Number(decimal?.replace(',', '.') ?? 0) + above / below;
  return finite(sign === '-' ? -size : size);
}

export function asText(value: Operand): string | undefined {
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

const isNeedle = (value: Operand): value is string | RegExp => typeof value === 'string' || value instanceof RegExp;

function onText(operate: (text: string, second: Operand, third: Operand) => Value | undefined): Builtin {
  return (text, second, third) => (typeof text === 'string' ? operate(text, second, third) : undefined);
}

function onList(operate: (list: readonly Value[], second: Operand) => Value | undefined): Builtin {
  return (list, second) => (isList(list) ? operate(list, second) : undefined);
}

function onNumber(operate: (number: number, second: Operand) => number): Builtin {
  return (number, second) => (typeof number === 'number' ? finite(operate(number, second)) : undefined);
}

/** Takes a list of numbers, or two numbers. */
function folding(operate: (a: number, b: number) => number, initial: number): Builtin {
  return (first, second) => {
    const items: readonly Operand[] = isList(first) ? first : [first, second];
    if (!items.every((item) => typeof item === 'number')) return undefined;
    return finite(items.reduce((total, item) => operate(total, item), initial));
  };
}

export const builtins = {
  number: (value) => (typeof value === 'string' ? parseNumber(value) : typeof value === 'number' ? value : undefined),
  lower: onText((text) => text.toLowerCase()),
  upper: onText((text) => text.toUpperCase()),
  capitalize: onText((text) => text.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (first) => first.toUpperCase())),
  trim: onText((text) => text.trim()),
  replace: onText((text, needle, replacement) => {
    if (typeof replacement !== 'string' || !isNeedle(needle)) return undefined;
    return needle instanceof RegExp ? text.replace(needle, replacement) : text.split(needle).join(replacement);
  }),
  split: onText((text, needle) => (isNeedle(needle) ? text.split(needle).filter(Boolean) : undefined)),
  matches: onText((text, regexp) => regexp instanceof RegExp && text.search(regexp) >= 0),
  startsWith: onText((text, start) => typeof start === 'string' && text.startsWith(start)),
  endsWith: onText((text, end) => typeof end === 'string' && text.endsWith(end)),
  contains: (whole, part) => {
    if (isList(whole)) return !(part instanceof RegExp) && whole.some((item) => equal(item, part));
    return typeof whole === 'string' ? typeof part === 'string' && whole.includes(part) : undefined;
  },
  length: (whole) => (typeof whole === 'string' ? [...whole].length : isList(whole) ? whole.length : undefined),
  join: onList((list, separator) => list.flatMap((item) => asText(item) ?? []).join(asText(separator) ?? ' ')),
  first: onList((list) => list.at(0)),
  last: onList((list) => list.at(-1)),
  flatten: onList((list) => list.flatMap((item) => item)),
  sum: folding((a, b) => a + b, 0),
  min: folding(Math.min, Infinity),
  max: folding(Math.max, -Infinity),
  abs: onNumber(Math.abs),
  floor: onNumber(Math.floor),
  round: onNumber((number, digits) => {
    const scale = 10 ** (typeof digits === 'number' ? digits : 0);
    return Math.round(number * scale) / scale;
  }),
} satisfies Record<string, Builtin>;

/** `text` and `lemma` read a capture's text rather than its value, so the evaluator supplies them. */
export type BuiltinName = keyof typeof builtins | 'text' | 'lemma';
