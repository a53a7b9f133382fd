/** Cuts a text into simple phrases: runs of letters with their marks, runs of digits, and other characters one by one. */
import type { Span } from '../document.ts';
import { DIGIT, KIND_BITS, learnUnit, LETTER, MARK, OTHER, SPACE, TRAIL, units } from './alphabet.ts';

const KINDS = 1 << KIND_BITS;

/**
 * The scanner is in the state of the kind that began the current run. The entry for a state and a kind is the next
 * state times `KINDS`, plus the number of tokens that end or begin there.
 */
const transitions = Uint8Array.from({ length: KINDS * KINDS }, (_, index) => {
  const [state, kind] = [index >> KIND_BITS, index % KINDS];
  const goesOn =
    (state === LETTER && (kind === LETTER || kind === MARK)) ||
    (state === DIGIT && kind === DIGIT) ||
    (state !== SPACE && kind === TRAIL);
  if (goesOn) return state * KINDS;
  return (kind === MARK || kind === TRAIL ? OTHER : kind) * KINDS + Number(state !== SPACE) + Number(kind !== SPACE);
});

/** How many letters a reader may take at once, even from the last token. */
export const SPARE_LETTERS = 8;

/** The simple phrases of the last text scanned. No string is made of a token. */
export class Tokens {
  text = '';
  count = 0;
  /** Each token's start and end. */
  bounds = new Int32Array(0);
  /** The text again, a byte for each unit, as `alphabet.ts` numbers them. */
  letters = new DataView(new ArrayBuffer(0));

  /** No branch here depends on the text, since a processor cannot foresee where words end. */
  scan(text: string): void {
    const { length } = text;
    if (this.letters.byteLength < length + SPARE_LETTERS) {
      const room = length + (length >> 1) + SPARE_LETTERS;
      this.letters = new DataView(new ArrayBuffer(room));
      this.bounds = new Int32Array(2 * room);
    }
    const { bounds, letters } = this;
    let size = 0;
    for (let index = 0, state = SPACE * KINDS; index < length; index++) {
      const unit = units[text.charCodeAt(index)] || learnUnit(text, index);
      const transition = transitions[state | (unit & (KINDS - 1))];
      letters.setUint8(index, unit >> KIND_BITS);
      bounds[size] = bounds[size + 1] = index;
      size += transition & (KINDS - 1);
      state = transition & -KINDS;
    }
    bounds[size] = length;
    this.text = text;
    this.count = (size + 1) >> 1;
  }

  start(token: number): number {
    return this.bounds[token << 1];
  }

  end(token: number): number {
    return this.bounds[(token << 1) + 1];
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
  for (let token = 0; token < scratch.count; token++) {
    spans.push({ start: scratch.start(token), end: scratch.end(token) });
  }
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
