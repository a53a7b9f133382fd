/** Remembers the words met so far, so that regexps, stems and lists are asked about each only once. */
import { grown } from './grow.ts';
import type { ListIndex, ListNode } from './lists.ts';
import { fold, type Tokens } from './scanner.ts';
import type { WordClasses } from './word-classes.ts';

/** A slot of the hash table is four integers. A length of 0 marks a free one. */
const HASH = 0;
const LENGTH = 1;
const SPELLING = 2;
const CLASS = 3;
const SLOT = 4;

export class Vocabulary {
  /** By token of the last text read: its word's number, and that word's class. */
  word = new Int32Array(64);
  wordClass = new Int32Array(64);
  /** By word. */
  readonly folded: string[] = [];
  readonly listNode: (ListNode | undefined)[] = [];

  private slots = new Int32Array(SLOT << 8);
  /** Each word's number, then its UTF-16 units. */
  private spellings = new Int32Array(1024);
  private spelt = 0;
  private readonly classes: WordClasses;
  private readonly lists: ListIndex;

  constructor(classes: WordClasses, lists: ListIndex) {
    this.classes = classes;
    this.lists = lists;
  }

  /** Roughly the bytes held. */
  get size(): number {
    return this.spellings.byteLength + this.slots.byteLength;
  }

  read(tokens: Tokens): void {
    const { text, count, start, end, hash } = tokens;
    if (this.word.length < count) {
      this.word = grown(this.word, count);
      this.wordClass = grown(this.wordClass, count);
    }
    const { word, wordClass } = this;
    for (let token = 0; token < count; token++) {
      let slot = this.find(text, start[token], end[token] - start[token], hash[token]);
      if (this.slots[slot + LENGTH] === 0) slot = this.learn(tokens.slice(token, token + 1), hash[token]);
      word[token] = this.spellings[this.slots[slot + SPELLING]];
      wordClass[token] = this.slots[slot + CLASS];
    }
  }

  /** The slot that holds this stretch of text, or a free one. */
  private find(text: string, start: number, length: number, hash: number): number {
    const { slots, spellings } = this;
    const mask = slots.length - SLOT;
    for (let slot = scatter(hash) & mask; ; slot = (slot + SLOT) & mask) {
      if (slots[slot + LENGTH] === 0) return slot;
      if (slots[slot + HASH] !== hash || slots[slot + LENGTH] !== length) continue;
      // With the hashes and all other units equal, the last units are equal too.
      const units = slots[slot + SPELLING] + 1;
      let unchecked = length - 1;
      while (unchecked > 0 && spellings[units + unchecked - 1] === text.charCodeAt(start + unchecked - 1)) unchecked--;
      if (unchecked === 0) return slot;
    }
  }

  private learn(word: string, hash: number): number {
    if (2 * SLOT * this.folded.length >= this.slots.length) this.rehash();
    const spelling = this.spelt;
    this.spelt += word.length + 1;
    if (this.spelt > this.spellings.length) this.spellings = grown(this.spellings, this.spelt);
    this.spellings[spelling] = this.folded.length;
    for (let unit = 0; unit < word.length; unit++) this.spellings[spelling + 1 + unit] = word.charCodeAt(unit);

    const folded = fold(word);
    this.folded.push(folded);
    this.listNode.push(this.lists.root.next?.get(folded));
    return this.occupy(hash, word.length, spelling, this.classes.classify(word, folded));
  }

  private occupy(hash: number, length: number, spelling: number, wordClass: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = scatter(hash) & mask;
    while (slots[slot + LENGTH] !== 0) slot = (slot + SLOT) & mask;
    slots[slot + HASH] = hash;
    slots[slot + LENGTH] = length;
    slots[slot + SPELLING] = spelling;
    slots[slot + CLASS] = wordClass;
    return slot;
  }

  private rehash(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot + LENGTH] > 0)
        this.occupy(old[slot + HASH], old[slot + LENGTH], old[slot + SPELLING], old[slot + CLASS]);
    }
  }
}

/** Fibonacci hashing: the high bits of the product depend on all the bits of the hash. */
function scatter(hash: number): number {
  const product = Math.imul(hash, 0x9e3779b1);
  return product ^ (product >>> 14);
}
