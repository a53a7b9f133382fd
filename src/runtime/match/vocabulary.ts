/** Numbers the words met so far, so that regexps, stems and lists are asked about each only once. */
import { spelling } from './alphabet.ts';
import type { Engine } from './engine.ts';
import { grown } from './grow.ts';
import type { ListNode } from './lists.ts';
import { PairMap } from './pair-map.ts';
import { fold, SPARE_LETTERS, type Tokens } from './scanner.ts';
import { NO_WORD } from './word-classes.ts';

/** By a word's length: the bits that its first four letters fill. Four places earlier, those of its next four. */
const MASKS = Int32Array.of(0, 0, 0, 0, 0, 0xff, 0xffff, 0xffffff, -1, -1, -1, -1, -1);

const BYTES_A_WORD = 220;

export class Vocabulary {
  /** By token of the last text read. */
  word = new Int32Array(0);
  /** The same, one place on, with the class of no word before and after them. */
  wordClass = new Int32Array(2);
  /** By word, from 1. */
  readonly spelling = [''];
  readonly folded = [''];
  readonly listNode: (ListNode | undefined)[] = [undefined];
  private classOf = new Int32Array(256);
  private readonly byText = new Map<string, number>();
  /** Nearly every word is short, and is found by its letters with no string made. 0 if they do not tell. */
  private readonly byLetters = new PairMap((low, high) => {
    const text = spelling(low, high);
    return text === undefined ? 0 : this.learn(text);
  });
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  read({ text, count, bounds, letters }: Tokens): void {
    if (this.word.length < count) {
      this.word = new Int32Array(2 * count);
      this.wordClass = new Int32Array(2 * count + 2);
    }
    const { word, wordClass, byLetters } = this;
    for (let token = 0; token < count; token++) {
      const start = bounds[token << 1];
      const length = bounds[(token << 1) + 1] - start;
      let found = 0;
      if (length <= SPARE_LETTERS) {
        const low = letters.getInt32(start, true) & MASKS[length + 4];
        const high = letters.getInt32(start + 4, true) & MASKS[length];
        found = byLetters.known(low, high) ?? byLetters.learn(low, high);
      }
      if (found === 0) found = this.wordOf(text.slice(start, start + length));
      word[token] = found;
      wordClass[token + 1] = this.classOf[found];
    }
    wordClass[count + 1] = NO_WORD;
  }

  /** The class of a token's word. One past either end of the text, it is the class of no word. */
  classAt(token: number): number {
    return this.wordClass[token + 1];
  }

  private wordOf(slice: string): number {
    let word = this.byText.get(slice);
    if (word === undefined) {
      // A long slice would keep its whole document alive.
      const text = slice.length > 12 ? structuredClone(slice) : slice;
      this.byText.set(text, (word = this.learn(text)));
    }
    return word;
  }

  private learn(text: string): number {
    const word = this.spelling.push(text) - 1;
    const folded = fold(text);
    this.folded.push(folded);
    this.listNode.push(this.engine.lists.root.next?.get(folded));
    if (word === this.classOf.length) this.classOf = grown(this.classOf, word);
    this.classOf[word] = this.engine.classes.classify(text, folded);
    this.engine.learnt += BYTES_A_WORD + 4 * text.length;
    return word;
  }
}
