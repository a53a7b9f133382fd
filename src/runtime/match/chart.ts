import { grown } from './grow.ts';

export const FORWARDS = 0;
export const BACKWARDS = 1;
export type Direction = typeof FORWARDS | typeof BACKWARDS;

/** A phrase is eight integers, and goes by the offset of the first. Offset 0 is no phrase, and ends every chain. */
const TYPE = 0;
const START = 1;
const END = 2;
const RULE = 3;
const NEXT_STARTING = 4;
const NEXT_ENDING = 5;
const TRAIL = 6;
const VALUE = 7;
const PHRASE = 8;

/**
 * The phrases of one text, in an array that is reused from text to text. A position lies between simple phrases:
 * position `p` is just before token `p`. The phrases that start at a position form a chain, as do those that end there.
 */
export class Chart {
  private cells = new Int32Array(64 * PHRASE);
  private size = PHRASE;
  /** The heads of the two chains of each position. */
  private heads = new Int32Array(128);

  get count(): number {
    return (this.size >> 3) - 1;
  }

  clear(tokens: number): void {
    const length = 2 * (tokens + 1);
    if (this.heads.length < length) this.heads = grown(this.heads, length);
    this.heads.fill(0, 0, length);
    this.size = PHRASE;
  }

  /** Writes a phrase that can be read until the next is written, but is not in the chart. */
  draft(type: number, start: number, end: number, rule: number): number {
    const phrase = this.size;
    if (phrase === this.cells.length) this.cells = grown(this.cells, phrase);
    const { cells } = this;
    cells[phrase + TYPE] = type;
    cells[phrase + START] = start;
    cells[phrase + END] = end;
    cells[phrase + RULE] = rule;
    cells[phrase + TRAIL] = 0;
    cells[phrase + VALUE] = 0;
    return phrase;
  }

  add(type: number, start: number, end: number, rule: number): void {
    const phrase = this.draft(type, start, end, rule);
    const { cells, heads } = this;
    const starting = (start << 1) + FORWARDS;
    const ending = (end << 1) + BACKWARDS;
    cells[phrase + NEXT_STARTING] = heads[starting];
    cells[phrase + NEXT_ENDING] = heads[ending];
    heads[starting] = heads[ending] = phrase;
    this.size = phrase + PHRASE;
  }

  /** Every phrase, in the order in which they were made. */
  all(): number[] {
    const phrases: number[] = [];
    for (let phrase = PHRASE; phrase < this.size; phrase += PHRASE) phrases.push(phrase);
    return phrases;
  }

  type(phrase: number): number {
    return this.cells[phrase + TYPE];
  }

  start(phrase: number): number {
    return this.cells[phrase + START];
  }

  end(phrase: number): number {
    return this.cells[phrase + END];
  }

  /** The rule that made it, or for a list's entry the row. */
  rule(phrase: number): number {
    return this.cells[phrase + RULE];
  }

  /** The head of the chain of phrases that lie just in front of a position, for one who reads in this direction. */
  first(position: number, direction: Direction): number {
    return this.heads[(position << 1) + direction];
  }

  next(phrase: number, direction: Direction): number {
    return this.cells[phrase + NEXT_STARTING + direction];
  }

  /** Its end, or reading backwards its start. */
  farSide(phrase: number, direction: Direction): number {
    return this.cells[phrase + END - direction];
  }

  /** Where its derivation is kept; 0 until that is needed. */
  trail(phrase: number): number {
    return this.cells[phrase + TRAIL];
  }

  setTrail(phrase: number, trail: number): number {
    return (this.cells[phrase + TRAIL] = trail);
  }

  /** Where its value is kept; 0 until that is needed. */
  value(phrase: number): number {
    return this.cells[phrase + VALUE];
  }

  setValue(phrase: number, value: number): number {
    return (this.cells[phrase + VALUE] = value);
  }
}
