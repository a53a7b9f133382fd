import { FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';
import { grown } from './grow.ts';

/** Says how far the matches of each `block` reach. A type's are read off the chart when they are first asked for. */
export class Covers {
  private reaches = new Int32Array(64);
  /** The types that have been read, each with the offset in `reaches` of its run of one integer a position. */
  private readonly offsets = new Map<number, number>();
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  clear(): void {
    if (this.offsets.size > 0) this.offsets.clear();
  }

  /** The furthest end of the type's phrases that start at a position or earlier. */
  reach(type: number, position: number): number {
    const offset = this.offsets.get(type) ?? this.read(type);
    return this.reaches[offset + position];
  }

  private read(type: number): number {
    const { chart, tokens } = this.engine;
    const offset = this.offsets.size * tokens.count;
    if (this.reaches.length < offset + tokens.count) this.reaches = grown(this.reaches, offset + tokens.count);
    for (let position = 0, reach = 0; position < tokens.count; position++) {
      for (let phrase = chart.first(position, FORWARDS); phrase !== 0; phrase = chart.next(phrase, FORWARDS)) {
        if (chart.type(phrase) === type) reach = Math.max(reach, chart.end(phrase));
      }
      this.reaches[offset + position] = reach;
    }
    this.offsets.set(type, offset);
    return offset;
  }
}
