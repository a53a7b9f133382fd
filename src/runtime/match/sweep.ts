/**
 * Forward chaining. A sweep goes from right to left, so when it works at `start`, every phrase that starts later is
 * already in the chart; and from there it goes through the ends from left to right, so a phrase is found after the
 * shorter ones that it begins with. One sweep therefore reaches the fixpoint of its stratum.
 */
import { isTrue } from '../value/operators.ts';
import { Beginnings } from './beginnings.ts';
import { FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';
import { Opening } from './opening.ts';
import { Recognizer } from './recognizer.ts';
import { SETTLED } from './states.ts';
import { type Visitor, Walker } from './walker.ts';

export class Sweep implements Visitor {
  private readonly recognizer: Recognizer;
  private readonly opening: Opening;
  private readonly walker: Walker;
  private readonly engine: Engine;

  constructor(engine: Engine, stratum: readonly number[]) {
    const starts = stratum.map((rule) => engine.rules[rule].state);
    this.engine = engine;
    this.recognizer = new Recognizer(engine, FORWARDS, new Beginnings(engine, starts));
    this.walker = new Walker(engine, this.recognizer, this);
    this.opening = new Opening(this.recognizer, starts);
  }

  run(): void {
    const { count } = this.engine.tokens;
    this.walker.walk(this.opening, count - 1, 0, count);
  }

  /**
   * Makes the phrases from `start` to `end`, one a type, and gives the state at `end` once they have begun other rules.
   * Any of those that is complete at once settles later, so the accepts already seen keep their places.
   */
  complete(reached: number, first: number, start: number, end: number): number {
    // The first part of an `and` may match nothing, and no phrase is empty.
    if (start === end) return reached;
    const { states } = this.recognizer;
    const { chart, allowance } = this.engine;
    let state = reached;
    for (let accept = 0, made = -1; accept < states.accepts(state); accept++) {
      const type = states.type(state, accept);
      if (type === made) continue;
      const rule = (allowance.rule = states.rule(state, accept));
      const edge = states.edge(state, accept);
      if (edge !== SETTLED) {
        if (!this.admits(edge, chart.draft(type, start, end, rule))) continue;
        state = this.begin(state, first, type, start, end);
      }
      chart.add(type, start, end, rule);
      made = type;
    }
    return state;
  }

  /** `state` joined by the rules that a new phrase begins. */
  private begin(state: number, first: number, type: number, start: number, end: number): number {
    const { recognizer } = this;
    const row = recognizer.states.row(first);
    const move = row === 0 ? 0 : recognizer.decided(recognizer.states.onPhrase(row, type), start);
    const begun = move === 0 ? 0 : recognizer.enter.get(move, this.engine.vocabulary.classAt(end));
    return begun === 0 ? state : recognizer.union.get(state, begun);
  }

  private admits(edge: number, phrase: number): boolean {
    const { chart, rules, edges, covers, guards, reader } = this.engine;
    const { blockers, conjuncts, where } = rules[chart.rule(phrase)];
    const start = chart.start(phrase);
    const end = chart.end(phrase);
    for (const blocker of blockers) if (covers.reach(blocker, start) >= end) return false;
    if (!guards.hold(edges.labels[edge].guards, end)) return false;
    for (const conjunct of conjuncts) if (!guards.fits(conjunct, start, end)) return false;
    return where === undefined || isTrue(reader.evaluate(where, phrase));
  }
}
