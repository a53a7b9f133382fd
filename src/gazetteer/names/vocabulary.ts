import { memoize } from '../../base/memoize.ts';
import { NAMES_REMEMBERED, unaccent, wordsOf } from './fold.ts';
import type { NameTables } from './tables.ts';

/** How much of a gazetteer's name a key stands for: all, all but its optional words, or one word. */
export const PORTION = { whole: 0, core: 1, word: 2 } as const;
export type Portion = (typeof PORTION)[keyof typeof PORTION];

/** A shorter word of a compound names too many places on its own. */
const SHORTEST_LONE_WORD = 4;
/** A name of more words is a description, and no one word stands for it. */
const LONGEST_COMPOUND = 3;

/** Which words of a name count, by a pack's tables. */
export class Vocabulary {
  /** All that `portions` depends on. */
  readonly settings: unknown;
  readonly #ignored: Set<string>;
  readonly #optional: Set<string>;
  readonly #compounds: boolean;

  constructor({ ignoredWords = [], optionalWords = [], compounds = false }: NameTables) {
    this.settings = [ignoredWords, optionalWords, compounds];
    this.#ignored = new Set(ignoredWords.flatMap(wordsOf).map(unaccent));
    this.#optional = new Set(optionalWords.flatMap(wordsOf).map(unaccent));
    this.#compounds = compounds;
  }

  /** A name's words, less the ignored ones. */
  readonly words = memoize((name: string) => this.#split(name), NAMES_REMEMBERED);

  /** The words less the optional ones. */
  core(words: readonly string[]): readonly string[] {
    return without(this.#optional, words);
  }

  /** The words by which a compound is also known. */
  loneWords(core: readonly string[]): string[] {
    const isCompound = this.#compounds && core.length > 1 && core.length <= LONGEST_COMPOUND;
    return isCompound ? core.filter((word) => word.length >= SHORTEST_LONE_WORD) : [];
  }

  /** The texts under which a gazetteer's name is filed. */
  portions(name: string): [text: string, portion: Portion][] {
    const words = this.#split(name);
    const core = this.core(words);
    const portions: [string, Portion][] = [[words.join(' '), PORTION.whole]];
    if (core.length < words.length) portions.push([core.join(' '), PORTION.core]);
    for (const word of this.loneWords(core)) portions.push([word, PORTION.word]);
    return portions;
  }

  #split(name: string): readonly string[] {
    return without(this.#ignored, wordsOf(name));
  }
}

/** A name made of nothing but such words keeps them. */
function without(unwanted: Set<string>, words: readonly string[]): readonly string[] {
  if (words.length < 2 || unwanted.size === 0) return words;
  const kept = words.filter((word) => !unwanted.has(unaccent(word)));
  return kept.length > 0 ? kept : words;
}
