import { grown } from './grow.ts';

/** Ends a chain, and stands for no phrase. Phrases are numbered from 1. */
export const NONE = 0;

/**
 * The phrases of one text, a column for each attribute, reused from text to text. A position lies between simple
 * phrases: position `p` is just before token `p`. The phrases that start at a position form a chain, as do those that end there.
 */
export class Chart {
  /** One past the last phrase. */
  size = 1;
  type = new Int32Array(64);
  start = new Int32Array(64);
  end = new Int32Array(64);
  /** The rule that made it, or for a list's entry the row. */
  rule = new Int32Array(64);
  /** Where the reader keeps its derivation and its value; 0 until they are needed. */
  trail = new Int32Array(64);
  value = new Int32Array(64);
  nextStarting = new Int32Array(64);
  nextEnding = new Int32Array(64);
  /** By position. */
  firstStarting = new Int32Array(64);
  firstEnding = new Int32Array(64);

  clear(tokens: number): void {
    this.size = 1;
    if (this.firstStarting.length <= tokens) {
      this.firstStarting = grown(this.firstStarting, tokens + 1);
      this.firstEnding = grown(this.firstEnding, tokens + 1);
    }
    this.firstStarting.fill(NONE, 0, tokens + 1);
    this.firstEnding.fill(NONE, 0, tokens + 1);
  }

  /** Writes a phrase that can be read, but is not in the chart unless it is committed before the next draft. */
  draft(type: number, start: number, end: number, rule: number): number {
    const phrase = this.size;
    if (phrase === this.type.length) this.grow();
    this.type[phrase] = type;
    this.start[phrase] = start;
    this.end[phrase] = end;
    this.rule[phrase] = rule;
    this.trail[phrase] = 0;
    this.value[phrase] = 0;
    return phrase;
  }

  commit(phrase: number): void {
    const start = this.start[phrase];
    const end = this.end[phrase];
    this.nextStarting[phrase] = this.firstStarting[start];
    this.firstStarting[start] = phrase;
    this.nextEnding[phrase] = this.firstEnding[end];
    this.firstEnding[end] = phrase;
    this.size = phrase + 1;
  }

  private grow(): void {
    const columns = ['type', 'start', 'end', 'rule', 'trail', 'value', 'nextStarting', 'nextEnding'] as const;
    for (const column of columns) this[column] = grown(this[column], this.size);
  }
}
