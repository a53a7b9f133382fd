/**
 * Derives texts from rules, read as a grammar. Negations, `where`, blocks and mends are left out of account, so a text
 * is only likely to fit its rule: whoever uses it asks the matcher.
 */
import fc from 'fast-check';
import { type Pattern, patternsIn, type Rule, type RuleSet } from '../../compiler/rule-set.ts';
import { isWordTest } from '../../compiler/shapes.ts';
import { asContext, concatenate, type Fragment, fragmentOf, textOf } from './fragment.ts';
import { anyWord, casing, oneOf, Words } from './words.ts';

export interface Sample {
  readonly text: string;
  readonly headword?: string;
}

/** `size` is their mean number of steps. Nothing, if the pattern cannot be derived within the depth and size allowed. */
type Fragments = { readonly arbitrary: fc.Arbitrary<Fragment>; readonly size: number } | undefined;

const HEADWORD = 'Xqzew';
const HAS_HEADWORD = /Xqzew|X\./;
/** How much deeper than it must a derivation may go, and how many more rounds a repetition. */
const SLACK = 2;
/** Rules that each double the one before soon ask for more text than there is memory. */
const MAX_SIZE = 300;
const SPACES = { start: [], end: [], glued: [''], newline: ['\n'] };

export class Texts {
  readonly #ruleSet: RuleSet;
  readonly #words: Words;
  /** The rules that are to make every phrase that they can. */
  readonly #favourites: readonly Rule[];
  /** By depth. */
  readonly #derived: Map<Pattern, Fragments>[] = [];

  constructor(ruleSet: RuleSet, words = new Words(ruleSet), favourites: readonly Rule[] = []) {
    this.#ruleSet = ruleSet;
    this.#words = words;
    this.#favourites = favourites;
  }

  /** For any of these rules. */
  of(rules: readonly Rule[]): fc.Arbitrary<Sample> {
    const fragments = either(rules.map((rule) => this.#shallow(rule)));
    return (fragments?.arbitrary ?? fc.constant(fragmentOf())).map((fragment) => {
      const text = textOf(fragment);
      return HAS_HEADWORD.test(text) ? { text, headword: HEADWORD } : { text };
    });
  }

  /** For these rules, and for those that can take their phrase as a child: a reading that loses alone may win in a phrase. */
  around(rules: readonly Rule[]): fc.Arbitrary<Sample> {
    const takes = (part: Pattern): boolean =>
      part.kind === 'phrase' && rules.some(({ type }) => part.types.includes(type));
    const parents = this.#ruleSet.rules.filter(({ pattern }) => [...patternsIn([pattern])].some(takes));
    const own = this.of(rules);
    return parents.length === 0 ? own : fc.oneof(own, new Texts(this.#ruleSet, this.#words, rules).of(parents));
  }

  #shallow({ pattern }: Rule): Fragments {
    let depth = 0;
    while (depth < this.#ruleSet.types.length && this.#fragments(pattern, depth) === undefined) depth++;
    return this.#fragments(pattern, depth + SLACK) ?? this.#fragments(pattern, depth);
  }

  #fragments(pattern: Pattern, depth: number): Fragments {
    const derived = (this.#derived[isWordTest(pattern) ? 0 : depth] ??= new Map());
    if (!derived.has(pattern)) derived.set(pattern, this.#derive(pattern, depth));
    return derived.get(pattern);
  }

  #derive(pattern: Pattern, depth: number): Fragments {
    const of = (part: Pattern): Fragments => this.#fragments(part, depth);
    switch (pattern.kind) {
      case 'literal':
        return pattern.exact ? fixed(fragmentOf(...pattern.words)) : recased(fc.constant(pattern.words));
      case 'list':
        return pattern.list.entries.length === 0
          ? undefined
          : recased(oneOf(pattern.list.entries).map((entry) => entry.split(' ')));
      case 'regexp':
        return word(this.#words.matching(pattern.regexp));
      case 'stem':
        return word(this.#words.inflected(pattern.word, pattern.language));
      case 'fuzzy':
        return word(this.#words.misspelt(pattern.word, pattern.edits));
      case 'any':
      case 'not':
        return word(anyWord);
      case 'headword':
        return leaf(fc.constantFrom(fragmentOf(HEADWORD), fragmentOf(HEADWORD[0], '.')));
      case 'anchor':
        return fixed(fragmentOf(...SPACES[pattern.anchor]));
      case 'phrase':
        return depth === 0 ? undefined : this.#phrases(pattern, depth - 1);
      case 'capture':
        return of(pattern.body);
      case 'or':
        return either(pattern.parts.map(of));
      case 'and':
        // A text of one part may well fit the others.
        return either(pattern.parts.filter(({ kind }, index) => index === 0 || kind !== 'not').map(of));
      case 'sequence':
        return all(pattern.parts.map((part, index) => either([part, ...foreseen(pattern.parts, index)].map(of))));
      case 'repeat':
        return repeated(of(pattern.body), pattern);
      case 'look':
        if (!pattern.negated) return context(of(pattern.body), pattern.behind ? 'before' : 'after');
        return fixed(pattern.body.kind === 'anchor' ? unlike(pattern.body.anchor) : fragmentOf());
      case 'invalid':
        return undefined;
    }
  }

  #phrases({ types }: Extract<Pattern, { kind: 'phrase' }>, depth: number): Fragments {
    const madeBy = (rules: readonly Rule[]): Fragments =>
      either(rules.filter(({ type }) => types.includes(type)).map(({ pattern }) => this.#fragments(pattern, depth)));
    return madeBy(this.#favourites) ?? madeBy(this.#ruleSet.rules);
  }
}

/** The lookahead that stands just before a part, if there is one: its text may do for the part too. */
function foreseen(parts: readonly Pattern[], index: number): Pattern[] {
  const previous = index > 0 ? parts[index - 1] : undefined;
  return previous?.kind === 'look' && !previous.behind && !previous.negated ? [previous.body] : [];
}

function unlike(anchor: keyof typeof SPACES): Fragment {
  if (anchor === 'start' || anchor === 'end') {
    return asContext(fragmentOf('x'), anchor === 'start' ? 'before' : 'after');
  }
  return fragmentOf(' ');
}

function recased(words: fc.Arbitrary<readonly string[]>): Fragments {
  return leaf(fc.tuple(words, casing).map(([each, recase]) => fragmentOf(...each.map((one) => recase(one)))));
}

const leaf = (arbitrary: fc.Arbitrary<Fragment>): Fragments => ({ arbitrary, size: 1 });
const fixed = (fragment: Fragment): Fragments => leaf(fc.constant(fragment));
const word = (words: fc.Arbitrary<string>): Fragments => leaf(words.map((each) => fragmentOf(each)));

const sizeOf = (parts: readonly { size: number }[]): number => parts.reduce((sum, { size }) => sum + size, 0);

function joined(parts: fc.Arbitrary<Fragment[]>, size: number): Fragments {
  return size > MAX_SIZE ? undefined : { arbitrary: parts.map(concatenate), size };
}

function either(options: readonly Fragments[]): Fragments {
  const possible = options.filter((option) => option !== undefined);
  if (possible.length < 2) return possible.at(0);
  const arbitraries = possible.map(({ arbitrary }) => arbitrary);
  return { arbitrary: fc.oneof({ withCrossShrink: true }, ...arbitraries), size: sizeOf(possible) / possible.length };
}

function all(parts: readonly Fragments[]): Fragments {
  if (!parts.every((part) => part !== undefined)) return undefined;
  return joined(fc.tuple(...parts.map(({ arbitrary }) => arbitrary)), sizeOf(parts));
}

function repeated(body: Fragments, { min, max }: { min: number; max: number }): Fragments {
  if (body === undefined) return min === 0 ? fixed(fragmentOf()) : undefined;
  const most = Math.min(max, min + SLACK);
  const rounds = fc.array(body.arbitrary, { minLength: min, maxLength: most, size: 'max' });
  return joined(rounds, (body.size * (min + most)) / 2) ?? repeated(undefined, { min, max });
}

function context(body: Fragments, side: 'before' | 'after'): Fragments {
  return body && { ...body, arbitrary: body.arbitrary.map((fragment) => asContext(fragment, side)) };
}
