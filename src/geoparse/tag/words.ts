/** A text as a row of words, in which names are looked for. */
import { memoize } from '../../base/memoize.ts';
import { fold, NAMES_REMEMBERED } from '../../gazetteer/names/fold.ts';
import type { Span } from '../../runtime/document.ts';

export interface Word extends Span {
  /** Folded. */
  readonly key: string;
  /** By its first letter. A number, or a word in a script without capitals, is neither. */
  readonly isLower: boolean;
  readonly isUpper: boolean;
  /** Whether a name may run on into it from the word before. */
  readonly isJoined: boolean;
}

export type Words = readonly Word[];

/** A run of words that spells a name. */
export interface Occurrence extends Span {
  readonly key: string;
  readonly isLower: boolean;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const LOWER = /^\p{Ll}/u;
const UPPER = /^\p{Lu}/u;
const JOINT = /^(?:[-'’]|-?[^\S\n]*\n?[^\S\n]*)$/;
/** After a longer word, a full stop ends the sentence. */
const LONGEST_ABBREVIATION = 2;
const LONGEST_JOINT = 12;

/** What a word is wherever it stands. */
const formOf = memoize(
  (word: string) => ({ key: fold(word), isLower: startsLower(word), isUpper: UPPER.test(word) }),
  NAMES_REMEMBERED,
);

export function wordsIn(text: string): Words {
  let last: Word | undefined;
  return (text.match(WORD) ?? []).map((word) => {
    const start = text.indexOf(word, last?.end);
    const { key, isLower, isUpper } = formOf(word);
    const isJoined = last !== undefined && joins(text, last, start);
    return (last = { start, end: start + word.length, key, isLower, isUpper, isJoined });
  });
}

export function startsLower(text: string): boolean {
  return LOWER.test(text);
}

function joins(text: string, last: Word, start: number): boolean {
  if (start === last.end + 1 && text[last.end] === ' ') return true;
  const dots = Number(text[last.end] === '.' && last.key.length <= LONGEST_ABBREVIATION);
  return start - last.end <= LONGEST_JOINT && JOINT.test(text.slice(last.end + dots, start));
}

/** Finds any number of names at once, whatever their letter case, accents and hyphens. */
export class NameFinder {
  /** The folded first words of each name, and whether they are a whole one. */
  readonly #beginnings = new Map<string, boolean>();

  constructor(names: Iterable<string>) {
    for (const name of names) {
      let key = '';
      for (const word of wordsIn(name)) {
        key += word.key;
        if (!this.#beginnings.has(key)) this.#beginnings.set(key, false);
      }
      this.#beginnings.set(key, true);
    }
  }

  /** All occurrences, those inside others too. */
  find(words: Words): Occurrence[] {
    const found: Occurrence[] = [];
    for (let first = 0; first < words.length; first++) {
      const { start, isLower } = words[first];
      for (let last = first, key = words[first].key; this.#beginnings.has(key); key += words[last].key) {
        if (this.#beginnings.get(key)) found.push({ start, end: words[last].end, key, isLower });
        if (!words.at(++last)?.isJoined) break;
      }
    }
    return found;
  }
}
