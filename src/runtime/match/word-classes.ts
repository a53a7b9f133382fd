/** Sorts words into classes: two words are of one class if every word test gives both the same answer. */
import { distance } from 'fastest-levenshtein';
import { memoizeWeakly } from '../../base/memoize.ts';
import { append } from '../../base/multimap.ts';
import type { Stemmers } from '../stem/stemmer.ts';
import type { WordTest } from '../tables.ts';
import type { Regexp } from '../value/expression.ts';
import { AffixIndex } from './affix-index.ts';

type Predicate = (word: string, folded: string) => boolean;

/** The class that passes no test, not even `any`. */
export const NO_WORD = 0;

/** Unicode's classes are slow to compile, and the matchers of an editor's successive compilations share most tests. */
const regexpOf = memoizeWeakly(({ source, flags }: Regexp) => new RegExp(`^(?:${source})$`, flags));

export class WordClasses {
  /** `answers[wordClass][test]` is 1 if the class passes the test. */
  readonly answers: Uint8Array[] = [];
  private readonly tests: readonly WordTest[];
  /** However many literals and stems there are, a word meets them all in one look-up. */
  private readonly literals = new Map<string, number[]>();
  private readonly others = new AffixIndex();
  /** By test, each made when a word first needs it. */
  private readonly predicates: (Predicate | undefined)[];
  private readonly bySignature = new Map<string, number>();
  private readonly stemmers: Stemmers;

  constructor(tests: readonly WordTest[], stemmers: Stemmers) {
    this.tests = tests;
    this.stemmers = stemmers;
    this.predicates = tests.map(() => undefined);
    this.answers[NO_WORD] = new Uint8Array(tests.length);
    tests.forEach((test, index) => {
      if (test.kind === 'folded') {
        for (const word of test.words) append(this.literals, word, index);
      } else if (!('operands' in test)) {
        this.others.add(index, test.kind === 'regexp' ? test.affixes : undefined);
      }
    });
  }

  classify(word: string, folded: string): number {
    const passed = this.literals.get(folded)?.slice() ?? [];
    for (const test of this.others.candidates(word)) {
      if (passed.includes(test)) continue;
      if ((this.predicates[test] ??= predicateOf(this.tests[test], this.stemmers))(word, folded)) passed.push(test);
    }
    passed.sort((a, b) => a - b);
    const signature = passed.join();
    let wordClass = this.bySignature.get(signature);
    if (wordClass === undefined) {
      wordClass = this.answers.push(this.combine(passed)) - 1;
      this.bySignature.set(signature, wordClass);
    }
    return wordClass;
  }

  private combine(passed: readonly number[]): Uint8Array {
    const answers = new Uint8Array(this.tests.length);
    const passes = (test: number): boolean => answers[test] === 1;
    for (const test of passed) answers[test] = 1;
    this.tests.forEach((test, index) => {
      if (test.kind === 'and') answers[index] = Number(test.operands.every(passes));
      if (test.kind === 'or') answers[index] = Number(test.operands.some(passes));
      if (test.kind === 'nor') answers[index] = Number(!test.operands.some(passes));
    });
    return answers;
  }
}

function predicateOf(test: WordTest, stemmers: Stemmers): Predicate {
  switch (test.kind) {
    case 'exact':
      return (word) => word === test.word;
    case 'regexp': {
      const regexp = regexpOf(test);
      return (word) => regexp.test(word);
    }
    case 'stem': {
      const stemmer = stemmers[test.language];
      return (_, folded) => stemmer(folded).includes(test.stem);
    }
    case 'fuzzy': {
      const { word, edits } = test;
      return (_, folded) => Math.abs(folded.length - word.length) <= edits && distance(folded, word) <= edits;
    }
    default:
      throw new TypeError(`A test of kind "${test.kind}" needs no predicate.`);
  }
}
