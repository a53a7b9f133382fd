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

/** The simple phrases of the last text scanned. No string is made: a hash stands for each until it proves new. */
export class Tokens {
  text = '';
  count = 0;
  start = new Int32Array(64);
  end = new Int32Array(64);
  hash = new Int32Array(64);

  scan(text: string): void {
    const { length } = text;
    let { start, end, hash } = this;
    let count = 0;
    for (let index = 0; index < length;) {
      let unit = text.charCodeAt(index);
      const kind = kinds[unit] || learnKind(text, index);
      if (kind === SPACE) {
        index++;
        continue;
      }
      if (count === start.length) {
        start = this.start = grown(start, count);
        end = this.end = grown(end, count);
        hash = this.hash = grown(hash, count);
      }
      const joins = kind === LETTER ? LETTER | MARK | TRAIL : kind === DIGIT ? DIGIT | TRAIL : TRAIL;
      let sum = unit;
      start[count] = index;
      while (++index < length) {
        unit = text.charCodeAt(index);
        if (((kinds[unit] || learnKind(text, index)) & joins) === 0) break;
        sum = (Math.imul(sum, 0x01000193) + unit) | 0;
      }
      end[count] = index;
      hash[count++] = sum;
    }
    this.text = text;
    this.count = count;
  }

  /** The text from one position between simple phrases to a later one. */
  slice(from: number, to: number): string {
    return this.text.slice(this.start[from], this.end[to - 1]);
  }

  isGlued(position: number): boolean {
    return this.gapStart(position) === this.gapEnd(position);
  }

  isLineBreak(position: number): boolean {
    return /[\n\r\v\f\u2028\u2029]/.test(this.text.slice(this.gapStart(position), this.gapEnd(position)));
  }

  private gapStart(position: number): number {
    return position === 0 ? 0 : this.end[position - 1];
  }

  private gapEnd(position: number): number {
    return position === this.count ? this.text.length : this.start[position];
  }
}

const scratch = new Tokens();

/** The spans of a text's simple phrases. */
export function tokenize(text: string): Span[] {
  scratch.scan(text);
  const spans: Span[] = [];
  for (let token = 0; token < scratch.count; token++)
    spans.push({ start: scratch.start[token], end: scratch.end[token] });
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
