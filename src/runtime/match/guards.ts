/** Answers the parts of a pattern that consume nothing. */
import type { Guard } from '../tables.ts';
import type { Engine } from './engine.ts';
import { type Goal, Search } from './search.ts';

export class Guards {
  /** One for each depth to which lookarounds nest. */
  private readonly searches: Search[] = [];
  private depth = 0;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  hold(guards: readonly number[], position: number): boolean {
    for (let index = 0; index < guards.length; index++) {
      if (!this.holds(this.engine.tables.guards[guards[index]], position)) return false;
    }
    return true;
  }

  private holds(guard: Guard, position: number): boolean {
    const { tokens, classes, vocabulary } = this.engine;
    switch (guard.kind) {
      case 'word': {
        const token = position + guard.offset;
        const inside = token >= 0 && token < tokens.count;
        return (inside && classes.answers[vocabulary.wordClass[token]][guard.test] === 1) !== guard.negated;
      }
      case 'glued':
        return tokens.isGlued(position);
      case 'ahead':
        return this.reaches(guard.state, position, tokens.count, 'nearest') !== guard.negated;
      case 'behind':
        return this.reaches(guard.state, position, 0, 'nearest') !== guard.negated;
      case 'not':
        return position < tokens.count && !this.reaches(guard.state, position, position + 1, 'exact');
      case 'start':
        return position === 0;
      case 'end':
        return position === tokens.count;
      case 'newline':
        return tokens.isLineBreak(position);
    }
  }

  private reaches(state: number, from: number, limit: number, goal: Goal): boolean {
    const search = (this.searches[this.depth++] ??= new Search(this.engine));
    const path = search.run(state, from, limit, goal);
    this.depth--;
    return path !== 0;
  }
}
