/** What can be told of a pattern without running it. The uses of a `let` share a pattern, so answers are remembered. */
import { memoizeWeakly } from '../base/memoize.ts';
import { partsOf, type Pattern } from './rule-set.ts';

export const canBeEmpty: (pattern: Pattern) => boolean = memoizeWeakly((pattern) => {
  switch (pattern.kind) {
    case 'anchor':
    case 'look':
      return true;
    case 'sequence':
    case 'and':
    case 'capture':
      return partsOf(pattern).every(canBeEmpty);
    case 'or':
      return pattern.parts.some(canBeEmpty);
    case 'repeat':
      return pattern.min === 0 || canBeEmpty(pattern.body);
    default:
      return false;
  }
});

/** Whether it is a question about one word alone, whose answer can be kept for that word. */
export const isWordTest: (pattern: Pattern) => boolean = memoizeWeakly((pattern) => {
  switch (pattern.kind) {
    case 'any':
    case 'regexp':
    case 'stem':
    case 'fuzzy':
      return true;
    case 'literal':
      return pattern.words.length === 1;
    case 'or':
    case 'and':
    case 'not':
      return partsOf(pattern).every(isWordTest);
    default:
      return false;
  }
});

/** Whether it matches just one simple phrase and captures nothing, though it may look at the chart to decide. */
export const isOneWord: (pattern: Pattern) => boolean = memoizeWeakly(
  (pattern) =>
    isWordTest(pattern) || pattern.kind === 'not' || (pattern.kind === 'and' && pattern.parts.every(isOneWord)),
);

/** What a negation reads does not match, so its captures are never set. */
export function isNegation(pattern: Pattern): boolean {
  return pattern.kind === 'not' || (pattern.kind === 'look' && pattern.negated);
}

/** How many times a match sets a capture: at least and at most, where 2 stands for more than once. */
export interface Count {
  readonly min: number;
  readonly max: number;
}

/** A pattern's captures, in the order in which it names them. */
export const capturesOf: (pattern: Pattern) => ReadonlyMap<string, Count> = memoizeWeakly((pattern) => {
  if (isNegation(pattern)) return new Map();
  const parts = partsOf(pattern).map(capturesOf);
  if (pattern.kind === 'capture') {
    parts.unshift(new Map([[pattern.name.text, { min: canBeEmpty(pattern.body) ? 0 : 1, max: 1 }]]));
  }
  const counts = new Map<string, Count>();
  for (const name of new Set(parts.flatMap((part) => [...part.keys()]))) {
    const each = parts.map((part) => part.get(name) ?? { min: 0, max: 0 });
    const { min, max } = each.reduce(pattern.kind === 'or' ? either : both);
    const times = pattern.kind === 'repeat' ? pattern : { min: 1, max: 1 };
    counts.set(name, { min: Math.min(2, min * times.min), max: Math.min(2, max * times.max) });
  }
  return counts;
});

const either = (a: Count, b: Count): Count => ({ min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) });
const both = (a: Count, b: Count): Count => ({ min: a.min + b.min, max: a.max + b.max });

/** Its number of parts once every `let` and repetition is written out. */
export const sizeOf: (pattern: Pattern) => number = memoizeWeakly((pattern) => {
  if (pattern.kind === 'literal') return pattern.words.length;
  const copies = pattern.kind !== 'repeat' ? 1 : pattern.max === Infinity ? pattern.min + 1 : pattern.max;
  return 1 + copies * partsOf(pattern).reduce((sum, part) => sum + sizeOf(part), 0);
});
