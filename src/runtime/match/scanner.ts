/** Cuts a text into simple phrases: runs of letters with their marks, runs of digits, and other characters one by one. */
import type { Span } from '../document.ts';
import { grown } from './grow.ts';

const SPACE = 1;
const LETTER = 2;
const MARK = 4;
const DIGIT = 8;
const OTHER = 16;
/** The second half of a surrogate pair, which stays with the first. */
const TRAIL = 32;

const PATTERNS = [
  [SPACE, /\s/],
  [LETTER, /\p{L}/u],
  [MARK, /\p{M}/u],
  [DIGIT, /\p{Nd}/u],
] as const;

/** By UTF-16 unit, filled as units are met. The first half of a pair stays 0, since its kind depends on the second. */
const kinds = new Uint8Array(0x10000).fill(TRAIL, 0xdc00, 0xe000);

function learnKind(text: string, index: number): number {
  const code = text.codePointAt(index) ?? 0;
  const kind = PATTERNS.find(([, pattern]) => pattern.test(String.fromCodePoint(code)))?.[0] ?? OTHER;
  if (code < 0xd800 || (code >= 0xe000 && code <= 0xffff)) kinds[code] = kind;
  return kind;
}

/** A token is four integers. */
const START = 0;
const END = 1;
const LOW = 2;
const HIGH = 3;

/** The longest word that a key spells out. */
const KEY_BYTES = 8;

/**
 * The simple phrases of the last text scanned. No string is made of a token. It gets a key of two integers instead,
 * which spell out a short Latin-1 word byte by byte. Of any other word they are a hash, whose last byte is 0.
 */
export class Tokens {
  text = '';
  count = 0;
  private cells = new Int32Array(256);

  scan(text: string): void {
    const { length } = text;
    let { cells } = this;
    let cell = 0;
    for (let index = 0; index < length;) {
      let unit = text.charCodeAt(index);
      const kind = kinds[unit] || learnKind(text, index);
      const start = index++;
      if (kind === SPACE) continue;
      const joins = kind === LETTER ? LETTER | MARK | TRAIL : kind === DIGIT ? DIGIT | TRAIL : TRAIL;
      let low = unit;
      let high = 0;
      let widest = unit;
      for (; index < length; index++) {
        unit = text.charCodeAt(index);
        if (((kinds[unit] || learnKind(text, index)) & joins) === 0) break;
        high = ((high << 8) | (high >>> 24)) ^ (low >>> 24);
        low = (low << 8) ^ unit;
        widest |= unit;
      }
      if (widest > 0xff || index - start > KEY_BYTES) {
        high ^= low;
        low <<= 8;
      }
      if (cell === cells.length) cells = this.cells = grown(cells, cell);
      cells[cell + START] = start;
      cells[cell + END] = index;
      cells[cell + LOW] = low;
      cells[cell + HIGH] = high;
      cell += 4;
    }
    this.text = text;
    this.count = cell >> 2;
  }

  start(token: number): number {
    return this.cells[(token << 2) + START];
  }

  end(token: number): number {
    return this.cells[(token << 2) + END];
  }

  low(token: number): number {
    return this.cells[(token << 2) + LOW];
  }

  high(token: number): number {
    return this.cells[(token << 2) + HIGH];
  }

  /** Whether a token is this word, given that their keys are equal. */
  spells(token: number, word: string): boolean {
    const start = this.start(token);
    return word.length === this.end(token) - start && this.text.startsWith(word, start);
  }

  /** The text from one position between simple phrases to a later one. */
  slice(from: number, to: number): string {
    return this.text.slice(this.start(from), this.end(to - 1));
  }

  isGlued(position: number): boolean {
    return this.gapStart(position) === this.gapEnd(position);
  }

  isLineBreak(position: number): boolean {
    return /[\n\r\v\f\u2028\u2029]/.test(this.text.slice(this.gapStart(position), this.gapEnd(position)));
  }

  private gapStart(position: number): number {
    return position === 0 ? 0 : this.end(position - 1);
  }

  private gapEnd(position: number): number {
    return position === this.count ? this.text.length : this.start(position);
  }
}

const scratch = new Tokens();

/** The spans of a text's simple phrases. */
export function tokenize(text: string): Span[] {
  scratch.scan(text);
  const spans: Span[] = [];
  for (let token = 0; token < scratch.count; token++)
    spans.push({ start: scratch.start(token), end: scratch.end(token) });
  return spans;
}

/** A text's simple phrases, in NFC. */
export function wordsOf(text: string): string[] {
  const composed = text.normalize();
  return tokenize(composed).map(({ start, end }) => composed.slice(start, end));
}

/** The one form of all of a word's letter cases. */
export function fold(word: string): string {
  return word.toLowerCase();
}
