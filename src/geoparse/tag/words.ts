/** A text as a row of words, in which names are looked for. */
import { memoize } from '../../base/memoize.ts';
import { fold, NAMES_REMEMBERED } from '../../gazetteer/names/fold.ts';
import type { Span } from '../../runtime/document.ts';

/** What a word is wherever it stands. */
interface Form {
  /** Folded. */
  readonly key: string;
  readonly length: number;
  /** By its first letter. A number, or a word in a script without capitals, is neither. */
  readonly isLower: boolean;
  readonly isUpper: boolean;
}

/** A run of words that spells a name. */
export interface Occurrence extends Span {
  readonly key: string;
  readonly isLower: boolean;
}

/** A soft hyphen does not part a word. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*/gu;
const LOWER = /^\p{Ll}/u;
const UPPER = /^\p{Lu}/u;
const JOINT = /^(?:[-'’]|-?[^\S\n]*\n?[^\S\n]*)$/;
/** After a longer word, a full stop ends the sentence. */
const LONGEST_ABBREVIATION = 2;
const LONGEST_JOINT = 12;

const formOf = memoize(
  (word: string): Form => ({
    key: fold(word),
    length: word.length,
    isLower: startsLower(word),
    isUpper: UPPER.test(word),
  }),
  NAMES_REMEMBERED,
);

/** A word is its number. The whole corpus is held at once, so none has an object of its own. */
export class Words {
  readonly forms: Form[] = [];
  readonly #starts: number[] = [];
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
    let end = 0;
    for (const word of text.match(WORD) ?? []) {
      const start = text.indexOf(word, end);
      this.forms.push(formOf(word));
      this.#starts.push(start);
      end = start + word.length;
    }
  }

  span(first: number, last: number): Span {
    return { start: this.#starts[first], end: this.#starts[last] + this.forms[last].length };
  }

  /** Whether there is such a word, and a name may run on into it from the one before. */
  isJoined(word: number): boolean {
    if (word >= this.forms.length) return false;
    const text = this.#text;
    const before = this.forms[word - 1];
    const start = this.#starts[word];
    const end = this.#starts[word - 1] + before.length;
    if (start === end + 1 && text[end] === ' ') return true;
    const dots = Number(text[end] === '.' && before.key.length <= LONGEST_ABBREVIATION);
    return start - end <= LONGEST_JOINT && JOINT.test(text.slice(end + dots, start));
  }
}

export function startsLower(text: string): boolean {
  return LOWER.test(text);
}

/** Finds any number of names at once, whatever their letter case, accents and hyphens. */
export class NameFinder {
  /** The folded first words of each name, and whether they are a whole one. */
  readonly #beginnings = new Map<string, boolean>();

  constructor(names: Iterable<string>) {
    for (const name of names) {
      let key = '';
      for (const word of new Words(name).forms) {
        key += word.key;
        if (!this.#beginnings.has(key)) this.#beginnings.set(key, false);
      }
      this.#beginnings.set(key, true);
    }
  }

  /** All occurrences, those inside others too. */
  find(words: Words): Occurrence[] {
    const found: Occurrence[] = [];
    const { forms } = words;
    for (let first = 0; first < forms.length; first++) {
      for (let last = first, key = forms[first].key; this.#beginnings.has(key); key += forms[last].key) {
        if (this.#beginnings.get(key)) {
          const { start, end } = words.span(first, last);
          found.push({ start, end, key, isLower: forms[first].isLower });
        }
        if (!words.isJoined(++last)) break;
      }
    }
    return found;
  }
}
