/** Remembers the words met so far, so that regexps, stems and lists are asked about each only once. */
import { grown } from './grow.ts';
import type { ListIndex, ListNode } from './lists.ts';
import { fold, type Tokens } from './scanner.ts';
import type { WordClasses } from './word-classes.ts';

/** A slot of the hash table is a token's key, its word's number and that word's class. Word 0 marks a free slot. */
const LOW = 0;
const HIGH = 1;
const WORD = 2;
const CLASS = 3;
const SLOT = 4;

const BYTES_A_WORD = 150;

export class Vocabulary {
  /** By token of the last text read. */
  word = new Int32Array(64);
  wordClass = new Int32Array(64);
  /** By word. */
  readonly folded = [''];
  readonly listNode: (ListNode | undefined)[] = [undefined];
  private readonly spelling = [''];

  private slots = new Int32Array(SLOT << 8);
  private letters = 0;
  private readonly classes: WordClasses;
  private readonly lists: ListIndex;

  constructor(classes: WordClasses, lists: ListIndex) {
    this.classes = classes;
    this.lists = lists;
  }

  /** Roughly the bytes held. */
  get size(): number {
    return BYTES_A_WORD * this.spelling.length + 4 * this.letters;
  }

  read(tokens: Tokens): void {
    const { count } = tokens;
    if (this.word.length < count) {
      this.word = grown(this.word, count);
      this.wordClass = grown(this.wordClass, count);
    }
    const { word, wordClass, spelling } = this;
    let { slots } = this;
    for (let token = 0; token < count; token++) {
      const low = tokens.low(token);
      const high = tokens.high(token);
      const mask = slots.length - SLOT;
      let slot = scatter(low, high) & mask;
      for (; slots[slot + WORD] !== 0; slot = (slot + SLOT) & mask) {
        if (slots[slot + LOW] !== low || slots[slot + HIGH] !== high) continue;
        if ((low & 0xff) !== 0 || tokens.spells(token, spelling[slots[slot + WORD]])) break;
      }
      if (slots[slot + WORD] === 0) {
        slot = this.learn(tokens.slice(token, token + 1), low, high);
        slots = this.slots;
      }
      word[token] = slots[slot + WORD];
      wordClass[token] = slots[slot + CLASS];
    }
  }

  private learn(slice: string, low: number, high: number): number {
    if (3 * SLOT * this.spelling.length >= this.slots.length) this.rehash();
    // A long slice would keep its whole document alive.
    const spelling = slice.length > 12 ? structuredClone(slice) : slice;
    const folded = fold(spelling);
    this.letters += spelling.length;
    this.folded.push(folded);
    this.listNode.push(this.lists.root.next?.get(folded));
    return this.occupy(low, high, this.spelling.push(spelling) - 1, this.classes.classify(spelling, folded));
  }

  private occupy(low: number, high: number, word: number, wordClass: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = scatter(low, high) & mask;
    while (slots[slot + WORD] !== 0) slot = (slot + SLOT) & mask;
    slots[slot + LOW] = low;
    slots[slot + HIGH] = high;
    slots[slot + WORD] = word;
    slots[slot + CLASS] = wordClass;
    return slot;
  }

  private rehash(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + WORD] !== 0) this.occupy(old[slot + LOW], old[slot + HIGH], old[slot + WORD], old[slot + CLASS]);
    }
  }
}

/** Multiplying carries every bit upwards, and the shifts bring the high bits down again. */
function scatter(low: number, high: number): number {
  const product = Math.imul(low ^ (low >>> 15) ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
  return product ^ (product >>> 14);
}
