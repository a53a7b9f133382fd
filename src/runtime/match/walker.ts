/** Walks the recognizer over the words and the chart, along every path at once. This is the matcher's hot loop. */
import type { Engine } from './engine.ts';
import type { Opening } from './opening.ts';
import type { Recognizer } from './recognizer.ts';

/** What a visitor gives to end the walk. */
export const STOP = -1;

export interface Visitor {
  /**
   * Told that paths which set out from `start` in state `first` are complete at `end`, unless all are settled, in which
   * case the walker adds their phrases itself. Gives the state to go on in.
   */
  complete(state: number, first: number, start: number, end: number): number;
}

export class Walker {
  /** By position: the state after all the paths from the current start to there. All 0 between starts. */
  private pending = new Int32Array(0);
  private readonly recognizer: Recognizer;
  private readonly visitor: Visitor;
  private readonly engine: Engine;

  constructor(engine: Engine, recognizer: Recognizer, visitor: Visitor) {
    this.engine = engine;
    this.recognizer = recognizer;
    this.visitor = visitor;
  }

  /**
   * Sets out from each position from `last` down to `least`, and goes on from no position at or past `limit`.
   * Positions are visited nearest first, so all the paths to one have arrived before any leaves it. `open` counts
   * those in `pending` that wait for their visit.
   */
  walk(opening: Opening, last: number, least: number, limit: number): void {
    const { recognizer, visitor } = this;
    const { chart, tokens, vocabulary, allowance } = this.engine;
    if (this.pending.length <= tokens.count) this.pending = new Int32Array(2 * tokens.count + 1);
    const { pending } = this;
    const { direction, states, enter, union } = recognizer;
    const { wordClass } = vocabulary;
    const stride = 1 - 2 * direction;
    /** From a position to the place in `wordClass` of the word in front of it. */
    const front = 1 - direction;
    let steps = 0;
    /** The last positive move that led anywhere. */
    let latest = opening.move;

    for (let start = last; start >= least; start--) {
      const firstClass = wordClass[start + front];
      let first = opening.known(firstClass);
      if (first < 0) first = opening.learn(firstClass);
      if (states.isIdle(first) && chart.first(start, direction) === 0) continue;
      let open = 0;
      let stopped = false;
      for (let state = first, position = start; ;) {
        if (!states.isDoubtful(state)) {
          for (let accept = 0, count = states.accepts(state); accept < count; accept++) {
            chart.add(states.type(state, accept), start, position, states.rule(state, accept));
          }
        } else if (!stopped) {
          state = visitor.complete(state, first, start, position);
          stopped = state === STOP;
        }
        if (!stopped && (limit - position) * stride > 0) {
          const row = states.row(state);
          let phrase = row === 0 ? 0 : chart.first(position, direction);
          let move = states.onWord(state);
          let to = position + stride;
          if (phrase === 0 && open === 0 && move > 0) {
            // The only path goes on over the word in front.
            state = enter.known(move, wordClass[to + front]) ?? enter.learn(move, wordClass[to + front]);
            if (state === 0) break;
            latest = move;
            position = to;
            steps++;
            continue;
          }
          // Step over the word in front, and then over each phrase there.
          for (; ; steps++) {
            if (move < 0) move = recognizer.decided(move, position);
            const next =
              move === 0 ? 0 : (enter.known(move, wordClass[to + front]) ?? enter.learn(move, wordClass[to + front]));
            if (next !== 0) {
              latest = move;
              const other = pending[to];
              if (other === 0) open++;
              pending[to] = other === 0 ? next : union.get(other, next);
            }
            if (phrase === 0) break;
            move = states.onPhrase(row, chart.type(phrase));
            to = chart.farSide(phrase, direction);
            phrase = chart.next(phrase, direction);
          }
        }
        if (open-- === 0) break;
        do steps++;
        while ((state = pending[(position += stride)]) === 0);
        pending[position] = 0;
      }
      if (steps > allowance.steps) break;
      if (chart.count > allowance.phrases) throw recognizer.exhausted(latest, 'phrases');
    }
    if ((allowance.steps -= steps) < 0) throw recognizer.exhausted(latest, 'steps');
  }
}
