/** Answers the parts of a pattern that consume nothing. */
import { BACKWARDS, type Direction, FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';
import { Probe, type Reach } from './probe.ts';

export class Guards {
  /** For each depth to which lookarounds nest, one a direction. */
  private readonly probes: Probe[] = [];
  private depth = 0;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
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
    const probe = (this.probes[2 * this.depth++ + direction] ??= new Probe(this.engine, direction));
    const found = probe.matches(pattern, from, limit, reach);
    this.depth--;
    return found;
  }
}
