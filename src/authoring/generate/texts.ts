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

/** Nothing, if the pattern cannot be derived within the depth that is left. */
type Fragments = fc.Arbitrary<Fragment> | undefined;

const HEADWORD = 'Xqzew';
const HAS_HEADWORD = /Xqzew|X\./;
/** How much deeper than it must a derivation may go, and how many more rounds a repetition. */
const SLACK = 2;
const SPACES = { start: [], end: [], glued: [''], newline: ['\n'] };

export class Texts {
  private readonly ruleSet: RuleSet;
  private readonly words: Words;
  /** The rules that are to make every phrase that they can. */
  private readonly favourites: readonly Rule[];
  /** By depth. */
  private readonly derived: Map<Pattern, Fragments>[] = [];

  constructor(ruleSet: RuleSet, words = new Words(ruleSet), favourites: readonly Rule[] = []) {
    this.ruleSet = ruleSet;
    this.words = words;
    this.favourites = favourites;
  }

  /** For any of these rules. */
  of(rules: readonly Rule[]): fc.Arbitrary<Sample> {
    const fragments = either(rules.map((rule) => this.fragments(rule.pattern, this.leastDepth(rule) + SLACK)));
    return (fragments ?? fc.constant(fragmentOf())).map((fragment) => {
      const text = textOf(fragment);
      return HAS_HEADWORD.test(text) ? { text, headword: HEADWORD } : { text };
    });
  }

  /** For these rules, and for those that can take their phrase as a child: a reading that loses alone may win in a phrase. */
  around(rules: readonly Rule[]): fc.Arbitrary<Sample> {
    const takes = (part: Pattern): boolean => part.kind === 'phrase' && rules.some(({ type }) => part.types.includes(type));
    const parents = this.ruleSet.rules.filter(({ pattern }) => [...patternsIn([pattern])].some(takes));
    const own = this.of(rules);
    return parents.length === 0 ? own : fc.oneof(own, new Texts(this.ruleSet, this.words, rules).of(parents));
  }

  private leastDepth({ pattern }: Rule): number {
    let depth = 0;
    while (depth < this.ruleSet.types.length && this.fragments(pattern, depth) === undefined) depth++;
    return depth;
  }

  private fragments(pattern: Pattern, depth: number): Fragments {
    const derived = (this.derived[isWordTest(pattern) ? 0 : depth] ??= new Map());
    if (!derived.has(pattern)) derived.set(pattern, this.derive(pattern, depth));
    return derived.get(pattern);
  }

  private derive(pattern: Pattern, depth: number): Fragments {
    const of = (part: Pattern): Fragments => this.fragments(part, depth);
    switch (pattern.kind) {
      case 'literal':
        return pattern.exact ? fc.constant(fragmentOf(...pattern.words)) : recased(fc.constant(pattern.words));
      case 'list':
        return pattern.list.entries.length === 0 ? undefined : recased(oneOf(pattern.list.entries).map((entry) => entry.split(' ')));
      case 'regexp':
        return this.words.matching(pattern.regexp).map((word) => fragmentOf(word));
      case 'stem':
        return this.words.inflected(pattern.word, pattern.language).map((word) => fragmentOf(word));
      case 'fuzzy':
        return this.words.misspelt(pattern.word, pattern.edits).map((word) => fragmentOf(word));
      case 'any':
      case 'not':
        return anyWord.map((word) => fragmentOf(word));
      case 'headword':
        return fc.constantFrom(fragmentOf(HEADWORD), fragmentOf(HEADWORD[0], '.'));
      case 'anchor':
        return fc.constant(fragmentOf(...SPACES[pattern.anchor]));
      case 'phrase':
        return depth === 0 ? undefined : this.phrases(pattern, depth - 1);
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
        if (!pattern.negated) return of(pattern.body)?.map((body) => asContext(body, pattern.behind ? 'before' : 'after'));
        return fc.constant(pattern.body.kind === 'anchor' ? unlike(pattern.body.anchor) : fragmentOf());
      case 'invalid':
        return undefined;
    }
  }

  private phrases({ types }: Extract<Pattern, { kind: 'phrase' }>, depth: number): Fragments {
    const madeBy = (rules: readonly Rule[]): Fragments =>
      either(rules.filter(({ type }) => types.includes(type)).map(({ pattern }) => this.fragments(pattern, depth)));
    return madeBy(this.favourites) ?? madeBy(this.ruleSet.rules);
  }
}

/** The lookahead that stands just before a part, if there is one: its text may do for the part too. */
function foreseen(parts: readonly Pattern[], index: number): Pattern[] {
  const previous = index > 0 ? parts[index - 1] : undefined;
  return previous?.kind === 'look' && !previous.behind && !previous.negated ? [previous.body] : [];
}

function unlike(anchor: keyof typeof SPACES): Fragment {
  if (anchor === 'start' || anchor === 'end') return asContext(fragmentOf('x'), anchor === 'start' ? 'before' : 'after');
  return fragmentOf(' ');
}

function recased(words: fc.Arbitrary<readonly string[]>): Fragments {
  return fc.tuple(words, casing).map(([each, recase]) => fragmentOf(...each.map((word) => recase(word))));
}

function either(options: readonly Fragments[]): Fragments {
  const possible = options.filter((option) => option !== undefined);
  return possible.length > 1 ? fc.oneof({ withCrossShrink: true }, ...possible) : possible.at(0);
}

function all(parts: readonly Fragments[]): Fragments {
  return parts.every((part) => part !== undefined) ? fc.tuple(...parts).map(concatenate) : undefined;
}

function repeated(body: Fragments, { min, max }: { min: number; max: number }): Fragments {
  if (body === undefined) return min === 0 ? fc.constant(fragmentOf()) : undefined;
  return fc.array(body, { minLength: min, maxLength: Math.min(max, min + SLACK), size: 'max' }).map(concatenate);
}
