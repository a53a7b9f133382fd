/**
 * Forward chaining. A sweep goes from right to left, so when it works at `start`, every phrase that starts later is
 * already in the chart; and from there it goes through the ends from left to right, so a phrase is found after the
 * shorter ones that it begins with. One sweep therefore reaches the fixpoint of its stratum.
 */
import { NONE } from './chart.ts';
import type { Engine } from './engine.ts';
import { grown } from './grow.ts';
import { DEAD } from './recognizer.ts';

export class Sweeper {
  /** By position: the recognizer's state after all the ways from `start` to there. `DEAD` everywhere between starts. */
  private pending = new Int32Array(64);
  /** The last position whose state is not `DEAD`. */
  private furthest = 0;
  /** By blocking type, then by position: the furthest end of its phrases that start there or earlier. */
  private readonly covers = new Map<number, Int32Array>();
  private readonly initials: readonly number[];
  private readonly engine: Engine;

  constructor(engine: Engine) {
    const { tables, recognizer } = engine;
    this.engine = engine;
    this.initials = tables.strata.map((rules) => recognizer.stateOf(rules.map((rule) => tables.rules[rule].state)));
  }

  fillChart(): void {
    const { count } = this.engine.tokens;
    if (this.pending.length <= count) this.pending = grown(this.pending, count + 1);
    this.pending.fill(DEAD, 0, count + 1);
    if (this.covers.size > 0) this.covers.clear();
    for (const initial of this.initials) this.sweep(initial, count);
  }

  private sweep(initial: number, count: number): void {
    const { pending } = this;
    for (let start = count - 1; start >= 0; start--) {
      this.furthest = start;
      this.advance(initial, start);
      if (this.furthest === start) continue;
      for (let end = start + 1; end <= this.furthest; end++) {
        if (pending[end] === DEAD) continue;
        this.settle(initial, start, end);
        if (end < count) this.advance(pending[end], end);
        pending[end] = DEAD;
      }
      this.engine.allowance.spend(this.furthest - start);
    }
  }

  /** Steps over the simple phrase at `position`, and over each phrase that starts there. */
  private advance(state: number, position: number): void {
    const { recognizer, vocabulary, chart, allowance } = this.engine;
    const { takesWords, takesPhrases } = recognizer.states[state];
    if (takesWords) {
      const move = recognizer.onWord(state, vocabulary.wordClass[position]);
      if (move !== DEAD) this.follow(move, position, position + 1);
    }
    if (!takesPhrases) return;
    for (let phrase = chart.firstStarting[position]; phrase !== NONE; phrase = chart.nextStarting[phrase]) {
      const move = recognizer.onPhrase(state, chart.type[phrase]);
      if (move !== DEAD) this.follow(move, position, chart.end[phrase]);
      allowance.steps--;
    }
  }

  private follow(move: number, from: number, to: number): void {
    if (move > DEAD) return this.arrive(move, to);
    const { recognizer, guards } = this.engine;
    for (const branch of recognizer.forks[~move]) if (guards.hold(branch.guards, from)) this.arrive(branch.state, to);
  }

  private arrive(state: number, position: number): void {
    const other = this.pending[position];
    this.pending[position] = other === DEAD || other === state ? state : this.engine.recognizer.union(other, state);
    if (position > this.furthest) this.furthest = position;
  }

  /**
   * Makes the phrases from `start` to `end`, one a type. Each may begin other rules and so add to the state at `end`;
   * any of those that is complete at once settles later, so the accepts already seen keep their places.
   */
  private settle(initial: number, start: number, end: number): void {
    const { recognizer, guards, chart, allowance, tables } = this.engine;
    let { accepts } = recognizer.states[this.pending[end]];
    let made = -1;
    for (let index = 0; index < accepts.length; index++) {
      const accept = accepts[index];
      const { type } = tables.rules[accept.rule];
      if (type === made) continue;
      allowance.rule = accept.rule;
      if (!guards.hold(accept.guards, end) || this.isBlocked(type, start, end)) continue;
      const phrase = chart.draft(type, start, end, accept.rule);
      if (!this.engine.reader.meetsConditions(phrase)) continue;
      if (phrase > allowance.phrases) throw allowance.exceeded('phrases');
      chart.commit(phrase);
      made = type;
      const move = recognizer.onPhrase(initial, type);
      if (move === DEAD) continue;
      this.follow(move, start, end);
      accepts = recognizer.states[this.pending[end]].accepts;
    }
  }

  private isBlocked(type: number, start: number, end: number): boolean {
    const { blockers } = this.engine.tables.types[type];
    for (let index = 0; index < blockers.length; index++) if (this.coverOf(blockers[index])[start] >= end) return true;
    return false;
  }

  private coverOf(blocker: number): Int32Array {
    const { chart, tokens } = this.engine;
    let cover = this.covers.get(blocker);
    if (cover !== undefined) return cover;
    cover = new Int32Array(tokens.count);
    for (let position = 0, reach = 0; position < tokens.count; position++) {
      for (let phrase = chart.firstStarting[position]; phrase !== NONE; phrase = chart.nextStarting[phrase]) {
        if (chart.type[phrase] === blocker) reach = Math.max(reach, chart.end[phrase]);
      }
      cover[position] = reach;
    }
    this.covers.set(blocker, cover);
    return cover;
  }
}
