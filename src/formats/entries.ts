/** Splits a dictionary that comes as one text into its entries, and finds their headwords. */
import { Fault } from '../fault.ts';
import { MAX_DOCUMENT_LENGTH, tooLong } from './limits.ts';
import { type Line, tidy } from './text.ts';

/** How a dictionary sets out its entries. Each setting is a JavaScript regular expression, with the `u` flag. */
export interface EntrySettings {
  /**
   * Matches at the start of a line that opens an entry. Without it a text file is one document.
   * @format regex
   */
  readonly start?: string;
  /**
   * No entry opens after a line in which this is found, such as one that breaks off in mid-sentence.
   * @format regex
   */
  readonly notAfter?: string;
  /**
   * Matches a whole line that belongs to no entry, such as a page number.
   * @format regex
   */
  readonly ignore?: string;
  /**
   * Matches at the start of an entry that has no headword yet. Its first group, or else all of it, is the headword.
   * @format regex
   */
  readonly headword?: string;
}

export type EntryPatterns = { readonly [Setting in keyof EntrySettings]: RegExp };

/** A document as a reader finds it. What it lacks is filled in later. */
export interface Passage {
  readonly line: number;
  readonly text: string;
  readonly id?: string;
  readonly headword?: string;
}

/** How much of a line or an entry a pattern sees, which bounds what a slow one can cost. */
const WINDOW = 300;

export function compileEntrySettings({ start, notAfter, ignore, headword }: EntrySettings = {}): EntryPatterns {
  return {
    start: compile('start', start, '^'),
    notAfter: compile('notAfter', notAfter, ''),
    ignore: compile('ignore', ignore, '^', '$'),
    headword: compile('headword', headword, '^'),
  };
}

function compile(setting: string, pattern: string | undefined, before: string, after = ''): RegExp | undefined {
  if (pattern === undefined) return undefined;
  try {
    return new RegExp(`${before}(?:${new RegExp(pattern.normalize(), 'u').source})${after}`, 'u');
  } catch (error) {
    throw new Fault(`the pack's entries.${setting} is wrong: ${(error as SyntaxError).message}`);
  }
}

export function findHeadword(text: string, { headword }: EntryPatterns): string | undefined {
  const match = headword?.exec(tidy(opening(text)));
  return (match?.[1] ?? match?.[0])?.trim() || undefined;
}

function opening(text: string): string {
  return text.trim().slice(0, WINDOW).normalize();
}

/** Whatever stands before the first entry is a passage too. */
export class EntrySplitter {
  readonly #file: string;
  readonly #patterns: EntryPatterns;
  /** Absent while the rest of an entry that was too long is passed over. */
  #text: string | undefined = '';
  #line = 1;
  #previous = '';
  /** Whether any line so far was not empty. */
  #hasText = false;

  constructor(file: string, patterns: EntryPatterns) {
    this.#file = file;
    this.#patterns = patterns;
  }

  /** The entries that these lines complete. */
  *push(lines: Iterable<Line>): Generator<Passage | Fault> {
    for (const { number, text } of lines) {
      const start = opening(text);
      if (this.#patterns.ignore?.test(start)) continue;
      if (this.#hasText && this.#opensEntry(start)) {
        yield* this.end();
        this.#line = number;
      }
      this.#previous = text;
      this.#hasText ||= start !== '';
      if (this.#text === undefined) continue;
      this.#text += text;
      if (this.#text.length > MAX_DOCUMENT_LENGTH) {
        this.#text = undefined;
        yield tooLong('document', { file: this.#file, line: this.#line });
      }
    }
  }

  *end(): Generator<Passage> {
    if (this.#text !== undefined) yield { line: this.#line, text: this.#text };
    this.#text = '';
  }

  #opensEntry(line: string): boolean {
    const { start, notAfter } = this.#patterns;
    return start !== undefined && start.test(line) && !notAfter?.test(this.#previous.trim().slice(-WINDOW).normalize());
  }
}
