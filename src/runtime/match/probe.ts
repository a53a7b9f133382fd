import type { Direction } from './chart.ts';
import type { Engine } from './engine.ts';
import type { Opening } from './opening.ts';
import type { Recognizer } from './recognizer.ts';
import { STOP, type Visitor, Walker } from './walker.ts';

/** Where a path must end: just at the limit, or anywhere up to it. */
export type Reach = 'exact' | 'within';

/** Finds whether a pattern matches from one position. It answers one question at a time. */
export class Probe implements Visitor {
  /** The only position at which a path may end, or -1. */
  private goal = -1;
  private found = false;
  private readonly recognizer: Recognizer;
  private readonly walker: Walker;
  private readonly engine: Engine;

  constructor(engine: Engine, direction: Direction) {
    this.engine = engine;
    this.recognizer = engine.recognizers[direction];
    this.walker = new Walker(engine, this.recognizer, this);
  }

  matches(pattern: Opening, from: number, limit: number, reach: Reach): boolean {
    this.goal = reach === 'exact' ? limit : -1;
    this.found = false;
    this.walker.walk(pattern, from, from, limit);
    return this.found;
  }

  complete(state: number, _first: number, _start: number, end: number): number {
    const { states } = this.recognizer;
    const { guards, edges } = this.engine;
    if (this.goal >= 0 && end !== this.goal) return state;
    for (let accept = 0; accept < states.accepts(state) && !this.found; accept++) {
      this.found = guards.hold(edges.labels[states.edge(state, accept)].guards, end);
    }
    return this.found ? STOP : state;
  }
}
