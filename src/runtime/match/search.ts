/**
 * Runs one pattern over the chart. The sweep knows only that a rule fits a span; this finds how, for the few phrases
 * that need it. It keeps the best path to each state at each position, so derivations are
 * never enumerated.
 */
import { BACKWARDS, type Direction, FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';
import { grown } from './grow.ts';

/** Where a path may end: just at the limit, or as near to it as it can. */
export type Goal = 'exact' | 'furthest';

/** An item is a path: it extends path `back` by `edge`, over `phrase` or else a token, to `position`. Items count from 1. */
export class Search {
  position = new Int32Array(64);
  state = new Int32Array(64);
  back = new Int32Array(64);
  edge = new Int32Array(64);
  phrase = new Int32Array(64);
  /** One past the last item. */
  size = 1;
  /** The items at a position form a chain. Every chain is empty between runs. */
  private next = new Int32Array(64);
  private firstAt = new Int32Array(64);
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /**
   * The best path from `state` at `from` towards `limit`, which lies before it for a pattern that reads backwards.
   * Its last item is the accepting edge. 0 if there is no path.
   */
  run(state: number, from: number, limit: number, goal: Goal): number {
    const { tokens, allowance } = this.engine;
    if (this.firstAt.length <= tokens.count) this.firstAt = grown(this.firstAt, tokens.count + 1);
    const { firstAt } = this;
    const direction = limit < from ? BACKWARDS : FORWARDS;
    this.size = 1;
    this.offer(this.draft(0, 0, 0, from, state));
    let found = 0;
    for (let position = from, visited = 1; visited < this.size; position += 1 - 2 * direction) {
      const first = firstAt[position];
      firstAt[position] = 0;
      if (goal !== 'exact' || position === limit) found = this.bestAccepting(first) || found;
      for (let item = first; item !== 0; item = this.next[item], visited++) {
        if (position !== limit) this.extend(item, limit, direction);
      }
      allowance.steps--;
    }
    allowance.spend(this.size);
    if (found === 0) return 0;
    const end = this.position[found];
    return this.draft(found, this.acceptingEdge(this.state[found], end), 0, end, -1);
  }

  private extend(item: number, limit: number, direction: Direction): void {
    const { edges, chart, recognizers, guards, allowance } = this.engine;
    const position = this.position[item];
    const stride = 1 - 2 * direction;
    for (const edge of recognizers[direction].edgesAt(this.state[item], position)) {
      const step = edges.step[edge];
      const target = edges.target[edge];
      if (target < 0) continue;
      if (step >= 0) {
        if (guards.hold(edges.labels[edge].guards, position)) {
          this.offer(this.draft(item, edge, 0, position + stride, target));
        }
        continue;
      }
      const members = edges.members[~step];
      for (let phrase = chart.first(position, direction); phrase !== 0; phrase = chart.next(phrase, direction)) {
        const far = chart.farSide(phrase, direction);
        allowance.steps--;
        if (members[chart.type(phrase)] === 0 || (limit - far) * stride < 0) continue;
        if (guards.hold(edges.labels[edge].guards, position)) this.offer(this.draft(item, edge, phrase, far, target));
      }
    }
    allowance.spend(1);
  }

  private draft(back: number, edge: number, phrase: number, position: number, state: number): number {
    const item = this.size;
    if (item === this.back.length) this.grow();
    this.back[item] = back;
    this.edge[item] = edge;
    this.phrase[item] = phrase;
    this.position[item] = position;
    this.state[item] = state;
    return item;
  }

  /** Keeps a drafted item if it is the first, or the best, in its state at its position. */
  private offer(item: number): void {
    const { state, next, firstAt } = this;
    const position = this.position[item];
    let rival = firstAt[position];
    while (rival !== 0 && state[rival] !== state[item]) rival = next[rival];
    if (rival === 0) {
      next[item] = firstAt[position];
      firstAt[position] = item;
      this.size++;
    } else if (this.beats(item, rival)) {
      this.back[rival] = this.back[item];
      this.edge[rival] = this.edge[item];
      this.phrase[rival] = this.phrase[item];
    }
  }

  /**
   * Of two paths to one position: longer steps from the left, then the left alternative, then the stronger child.
   * It walks back to where they part, so the last difference noted is the leftmost.
   */
  private beats(a: number, b: number): boolean {
    const { position, back, edge, phrase } = this;
    let byLength = 0;
    let byOrder = 0;
    for (; a !== b; this.engine.allowance.steps--) {
      const lead = (position[back[a]] - position[back[b]]) * Math.sign(position[a] - position[back[a]]);
      if (lead === 0) {
        byLength = position[a] - position[b] || byLength;
        byOrder = edge[b] - edge[a] || (phrase[a] !== phrase[b] ? this.strength(phrase[a], phrase[b]) : 0);
      }
      if (lead >= 0) a = back[a];
      if (lead <= 0) b = back[b];
    }
    return (byLength || byOrder) > 0;
  }

  /** Positive if `a` is the stronger of two phrases that fit one edge. Over one span they are subtypes, made by rules. */
  private strength(a: number, b: number): number {
    const { chart, rules } = this.engine;
    if (chart.type(a) === chart.type(b)) return 0;
    const [ruleA, ruleB] = [rules[chart.rule(a)], rules[chart.rule(b)]];
    return ruleA.priority - ruleB.priority || ruleB.order - ruleA.order;
  }

  private bestAccepting(first: number): number {
    let best = 0;
    for (let item = first; item !== 0; item = this.next[item]) {
      if (this.acceptingEdge(this.state[item], this.position[item]) >= 0 && (best === 0 || this.beats(item, best))) {
        best = item;
      }
    }
    return best;
  }

  /** The first edge by which a state accepts at a position, or -1. */
  acceptingEdge(state: number, position: number): number {
    const { edges, guards } = this.engine;
    for (let edge = edges.first[state]; edge < edges.first[state + 1]; edge++) {
      if (edges.target[edge] < 0 && guards.hold(edges.labels[edge].guards, position)) return edge;
    }
    return -1;
  }

  private grow(): void {
    const columns = ['position', 'state', 'back', 'edge', 'phrase', 'next'] as const;
    for (const column of columns) this[column] = grown(this[column], this.size);
  }
}
