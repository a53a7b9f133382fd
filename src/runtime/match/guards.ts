/** Answers the parts of a pattern that consume nothing. */
import { BACKWARDS, type Direction, FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';
import { Opening } from './opening.ts';
import { Probe, type Reach } from './probe.ts';

export class Guards {
  /** For each depth to which lookarounds nest, one a direction. */
  private readonly probes: Probe[] = [];
  /** By the automaton's state at which a pattern starts. */
  private readonly openings: (Opening | undefined)[];
  private depth = 0;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
    this.openings = new Array<undefined>(engine.edges.first.length).fill(undefined);
  }

  hold(guards: readonly number[], position: number): boolean {
    for (let index = 0; index < guards.length; index++) if (!this.holds(guards[index], position)) return false;
    return true;
  }

  holds(index: number, position: number): boolean {
    const { guardTable, tokens, classes, vocabulary } = this.engine;
    const guard = guardTable[index];
    switch (guard.kind) {
      case 'word':
        return (classes.answers[vocabulary.classAt(position + guard.offset)][guard.test] === 1) !== guard.negated;
      case 'ahead':
        return this.matches(guard.state, FORWARDS, position, tokens.count, 'within') !== guard.negated;
      case 'behind':
        return this.matches(guard.state, BACKWARDS, position, 0, 'within') !== guard.negated;
      case 'glued':
        return tokens.isGlued(position);
      case 'not':
        return position < tokens.count && !this.fits(guard.state, position, position + 1);
      case 'newline':
        return tokens.isLineBreak(position);
    }
  }

  /** Whether the pattern at one of the automaton's states matches just this span. */
  fits(state: number, start: number, end: number): boolean {
    return this.matches(state, FORWARDS, start, end, 'exact');
  }

  private matches(pattern: number, direction: Direction, from: number, limit: number, reach: Reach): boolean {
    const { recognizers, vocabulary, chart } = this.engine;
    const recognizer = recognizers[direction];
    const opening = (this.openings[pattern] ??= new Opening(recognizer, [pattern]));
    // Most patterns fail at once, and a walk is dear to set up.
    const first = opening.known(vocabulary.classAt(from - direction));
    if (first === 0 || (first > 0 && recognizer.states.isIdle(first) && chart.first(from, direction) === 0)) {
      return false;
    }
    const probe = (this.probes[2 * this.depth++ + direction] ??= new Probe(this.engine, direction));
    const found = probe.matches(opening, from, limit, reach);
    this.depth--;
    return found;
  }
}
