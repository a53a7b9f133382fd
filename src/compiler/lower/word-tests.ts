/** Turns the patterns that ask about one word into the table of word tests. */
import { memoizeWeakly } from '../../base/memoize.ts';
import { fold } from '../../runtime/match/scanner.ts';
import type { WordTest } from '../../runtime/tables.ts';
import { polishForms } from '../polish.ts';
import { translateRegexp } from '../regexp.ts';
import { partsOf, type Pattern } from '../rule-set.ts';
import { POLISH, stemmerOf } from '../stemmers.ts';
import type { RegexpLiteral } from '../syntax.ts';
import { affixesOf } from './affixes.ts';
import { Pool } from './pool.ts';

export class WordTests {
  readonly pool = new Pool<WordTest>();

  /** The index of the test for a pattern that `isWordTest`. */
  readonly of = memoizeWeakly((pattern: Pattern): number => this.pool.indexOf(this.#test(pattern)));

  ofWord(word: string, exact: boolean): number {
    return this.pool.indexOf(wordTest(word, exact));
  }

  #test(pattern: Pattern): WordTest {
    switch (pattern.kind) {
      case 'literal':
        return wordTest(pattern.words[0], pattern.exact);
      case 'regexp':
        return regexpTest(pattern.regexp);
      case 'fuzzy':
        return { kind: 'fuzzy', word: pattern.word, edits: pattern.edits };
      case 'stem':
        return stemTest(pattern.word, pattern.language);
      case 'or':
        return this.#either(pattern.parts);
      default:
        // `any` is the conjunction of nothing.
        return { kind: pattern.kind === 'not' ? 'nor' : 'and', operands: partsOf(pattern).map(this.of) };
    }
  }

  /** Plain words go into one set, so that words which every rule treats alike are of one class. */
  #either(patterns: readonly Pattern[]): WordTest {
    const tests = patterns.map((pattern) => this.#test(pattern));
    const words = [...new Set(tests.flatMap((test) => (test.kind === 'folded' ? test.words : [])))].sort();
    const merged = tests.filter(({ kind }) => kind !== 'folded');
    if (words.length > 0) merged.push({ kind: 'folded', words });
    return merged.length === 1 ? merged[0] : { kind: 'or', operands: merged.map((test) => this.pool.indexOf(test)) };
  }
}

const regexpTest = memoizeWeakly((written: RegexpLiteral): WordTest => {
  const regexp = translateRegexp(written);
  return { kind: 'regexp', ...regexp, affixes: affixesOf(regexp.source) };
});

function wordTest(word: string, exact: boolean): WordTest {
  return exact ? { kind: 'exact', word } : { kind: 'folded', words: [word] };
}

function stemTest(word: string, language: string): WordTest {
  if (language !== POLISH) return { kind: 'stem', language, stem: stemmerOf(language)(word)[0] };
  const forms = polishForms(word);
  return { kind: 'folded', words: forms.length > 0 ? forms : [fold(word)] };
}
