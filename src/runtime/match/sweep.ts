/**
 * Forward chaining. A sweep goes from right to left, so when it works at `start`, every phrase that starts later is
 * already in the chart; and from there it goes through the ends from left to right, so a phrase is found after the
 * shorter ones that it begins with. One sweep therefore reaches the fixpoint of its stratum.
 */
import { isTrue } from '../value/operators.ts';
import type { Engine } from './engine.ts';
import { grown } from './grow.ts';
import type { Accept, Branch } from './recognizer.ts';

export class Sweeper {
  /** By position: the recognizer's state after all the ways from `start` to there. All 0 between starts. */
  private pending = new Int32Array(64);
  /** The last position whose state is not 0. */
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
    if (this.covers.size > 0) this.covers.clear();
    for (const initial of this.initials) this.sweep(initial, count);
  }

  private sweep(initial: number, count: number): void {
    const { pending } = this;
    const { recognizer, vocabulary, chart, allowance } = this.engine;
    const { states, onWord, onPhrase } = recognizer;
    const { wordClass } = vocabulary;
    let steps = 0;
    for (let start = count - 1; start >= 0; start--) {
      let state = initial;
      this.furthest = start;
      for (let position = start; ;) {
        // Step over the simple phrase at `position`, and over each phrase that starts there.
        const { takesWords, takesPhrases } = states[state];
        if (takesWords && position < count) {
          const move = onWord.get(state, wordClass[position]);
          if (move !== 0) this.follow(move, position, position + 1);
        }
        for (let phrase = takesPhrases ? chart.firstStarting(position) : 0; phrase !== 0; steps++) {
          const move = onPhrase.get(state, chart.type(phrase));
          if (move !== 0) this.follow(move, position, chart.end(phrase));
          phrase = chart.nextStarting(phrase);
        }
        if (position === this.furthest) break;

        // Go on to the next position that some step has reached, and make the phrases that end there.
        do steps++;
        while (pending[++position] === 0);
        state = pending[position];
        if (states[state].accepts.length > 0) state = this.settle(initial, start, position);
        pending[position] = 0;
      }
      if (steps > allowance.steps) break;
    }
    allowance.spend(steps);
  }

  private follow(move: number, from: number, to: number): void {
    if (move > 0) this.arrive(move, to);
    else this.fork(this.engine.recognizer.forks[~move], from, to);
  }

  private fork(branches: readonly Branch[], from: number, to: number): void {
    for (const { guards, state } of branches) if (this.engine.guards.hold(guards, from)) this.arrive(state, to);
  }

  private arrive(state: number, position: number): void {
    const other = this.pending[position];
    this.pending[position] = other === 0 ? state : this.engine.recognizer.union.get(other, state);
    if (position > this.furthest) this.furthest = position;
  }

  /**
   * Makes the phrases from `start` to `end`, one a type, and gives the state at `end` once they have begun other rules.
   * Any of those that is complete at once settles later, so the accepts already seen keep their places.
   */
  private settle(initial: number, start: number, end: number): number {
    const { recognizer, chart, allowance } = this.engine;
    let state = this.pending[end];
    let { accepts } = recognizer.states[state];
    for (let index = 0, made = -1; index < accepts.length; index++) {
      const accept = accepts[index];
      if (accept.type === made) continue;
      allowance.rule = accept.rule;
      const phrase = chart.draft(accept.type, start, end, accept.rule);
      if (accept.doubtful && !this.admits(accept, phrase)) continue;
      chart.commit(phrase);
      made = accept.type;
      state = accept.after || this.begin(accept, initial, state, phrase);
      accepts = recognizer.states[state].accepts;
    }
    if (chart.count > allowance.phrases) throw allowance.exceeded('phrases');
    return state;
  }

  /** `state` joined by the rules that a new phrase begins. */
  private begin(accept: Accept, initial: number, state: number, phrase: number): number {
    const { recognizer, chart } = this.engine;
    const move = recognizer.onPhrase.get(initial, accept.type);
    const end = chart.end(phrase);
    this.pending[end] = state;
    if (move !== 0) this.follow(move, chart.start(phrase), end);
    if (move >= 0) accept.after = this.pending[end];
    return this.pending[end];
  }

  private admits({ guards, rule }: Accept, phrase: number): boolean {
    const { chart, rules, derivations, reader } = this.engine;
    const { blockers, conjuncts, where } = rules[rule];
    const start = chart.start(phrase);
    const end = chart.end(phrase);
    if (!this.engine.guards.hold(guards, end)) return false;
    for (const blocker of blockers) if (this.coverOf(blocker)[start] >= end) return false;
    for (const conjunct of conjuncts) if (!derivations.fits(conjunct, start, end)) return false;
    return where === undefined || isTrue(reader.evaluate(where, phrase));
  }

  private coverOf(blocker: number): Int32Array {
    const { chart, tokens } = this.engine;
    let cover = this.covers.get(blocker);
    if (cover !== undefined) return cover;
    cover = new Int32Array(tokens.count);
    for (let position = 0, reach = 0; position < tokens.count; position++) {
      for (let phrase = chart.firstStarting(position); phrase !== 0; phrase = chart.nextStarting(phrase)) {
        if (chart.type(phrase) === blocker) reach = Math.max(reach, chart.end(phrase));
      }
      cover[position] = reach;
    }
    this.covers.set(blocker, cover);
    return cover;
  }
}
