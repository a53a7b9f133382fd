/** Arbitrary words for the patterns that ask about one token. They shrink towards the short and the lower-case. */
import fc from 'fast-check';
import { type CharSet, type Concatenation, type Element, type Expression, JS, type NoParent } from 'refa';
import { polishForms } from '../../compiler/polish.ts';
import { translateRegexp } from '../../compiler/regexp.ts';
import type { RuleSet } from '../../compiler/rule-set.ts';
import { POLISH, stemmerOf } from '../../compiler/stemmers.ts';
import { expressionsIn } from '../../compiler/syntax.ts';
import { fold, wordsOf } from '../../runtime/match/scanner.ts';
import type { Regexp } from '../../runtime/value/expression.ts';

type Word = fc.Arbitrary<string>;

/** A class with more characters is cut down to the first of these ranges that it meets, so that examples can be read. */
const SMALL_CLASS = 40;
const READABLE = ['az', 'AZ', '09', '!~'].map((ends) => ({ min: ends.charCodeAt(0), max: ends.charCodeAt(1) }));
const MAX_EXTRA_ROUNDS = 5;

export const anyWord: Word = fc.constantFrom('x', 'Xq', 'xq', '7', ',', '.');

export const oneOf = <Item>(items: readonly Item[]): fc.Arbitrary<Item> =>
  fc.noBias(fc.nat(items.length - 1)).map((index) => items[index]);

const capitalized = (word: string): string => word.replace(/^./u, (first) => first.toUpperCase());
const upper = (word: string): string => (fold(word.toUpperCase()) === fold(word) ? word.toUpperCase() : word);

/** Mostly leaves a word as it is. */
export const casing = oneOf([...Array<(word: string) => string>(7).fill(String), capitalized, capitalized, upper]);

const inAnyCase = (word: Word): Word => fc.tuple(word, casing).map(([each, recase]) => recase(each));

export class Words {
  /** Those of the examples, and the constants of each `where`: chance alone would hardly meet `number(n) == 1410`. */
  readonly #known: readonly string[];

  constructor({ examples, rules }: RuleSet) {
    const constants = rules
      .flatMap(({ where }) => expressionsIn(where))
      .flatMap((node) => (node.kind === 'constant' ? [node.value] : []))
      .flatMap((value) => (typeof value === 'number' ? [value, value - 1, value + 1].map(String) : String(value)));
    this.#known = [...new Set([...constants, ...examples.map(({ text }) => text)].flatMap(wordsOf))];
  }

  matching(written: Regexp): Word {
    const { source, flags } = translateRegexp(written);
    const whole = new RegExp(`^(?:${source})$`, flags);
    const parser = JS.Parser.fromLiteral({ source, flags: flags.replace('i', '') });
    const derived = derive(parser.parse({ assertions: 'ignore', backreferences: 'disable' }).expression);
    return this.#orKnown(flags.includes('i') ? inAnyCase(derived) : derived, (word) => whole.test(word));
  }

  /** Snowball only cuts endings, so the forms in its languages are those that the examples show. */
  inflected(lemma: string, language: string): Word {
    if (language === POLISH) return inAnyCase(oneOf([lemma, ...polishForms(lemma)]));
    const stemOf = (word: string): string => stemmerOf(language)(fold(word))[0];
    return this.#orKnown(inAnyCase(fc.constant(lemma)), (word) => stemOf(word) === stemOf(lemma));
  }

  misspelt(word: string, edits: number): Word {
    const slips = fc.array(fc.nat(word.length - 1), { maxLength: edits });
    return inAnyCase(
      slips.map((places) => [...word].map((letter, at) => (places.includes(at) ? 'x' : letter)).join('')),
    );
  }

  #orKnown(derived: Word, fits: (word: string) => boolean): Word {
    const known = this.#known.filter(fits);
    return known.length === 0 ? derived : fc.oneof({ withCrossShrink: true }, derived, oneOf(known));
  }
}

function derive(node: NoParent<Expression | Concatenation | Element>): Word {
  const joined = (pieces: readonly string[]): string => pieces.join('');
  switch (node.type) {
    case 'CharacterClass':
      return characterOf(node.characters);
    case 'Concatenation':
      return fc.tuple(...node.elements.map(derive)).map(joined);
    case 'Expression':
    case 'Alternation':
      return choice(node.alternatives);
    case 'Quantifier': {
      const maxLength = Math.min(node.max, node.min + MAX_EXTRA_ROUNDS);
      return fc.array(choice(node.alternatives), { minLength: node.min, maxLength, size: 'max' }).map(joined);
    }
    case 'Assertion':
    case 'Unknown':
      return fc.constant('');
  }
}

function choice(alternatives: readonly NoParent<Concatenation>[]): Word {
  return alternatives.length === 0 ? fc.constant('') : fc.oneof({ withCrossShrink: true }, ...alternatives.map(derive));
}

function characterOf(all: CharSet): Word {
  const readable = READABLE.map((range) => all.intersect(range)).find(({ isEmpty }) => !isEmpty);
  const characters: string[] = [];
  for (const code of (all.size > SMALL_CLASS && readable ? readable : all).characters()) {
    if (characters.push(String.fromCodePoint(code)) === SMALL_CLASS) break;
  }
  return characters.length > 1 ? oneOf(characters) : fc.constant(characters.join(''));
}
