/** Finds, keeps and replays the winning derivation of a phrase. */
import { FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';
import { grown } from './grow.ts';
import { Search } from './search.ts';

/** Told of each capture: the positions that it spans, and the phrase whose value it takes, if any. */
export interface Binder {
  bind(slot: number, start: number, end: number, phrase: number): void;
}

/** A trail is a run of steps, each three integers, of which the last is an accepting edge. */
const EDGE = 0;
const PHRASE = 1;
const END = 2;
const STEP = 3;

export class Derivations {
  /** Holds children up to `depth`: see `pushChildren`. */
  readonly stack: number[] = [];
  depth = 0;
  private trails = new Int32Array(1024);
  private size = STEP;
  /** By slot: where the stretch of text being captured began. */
  private readonly opened: number[] = [];
  private readonly search: Search;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
    this.search = new Search(engine);
  }

  clear(): void {
    this.size = STEP;
  }

  /** The typed phrases that `phrase` consumed, in text order. */
  children(phrase: number): number[] {
    const base = this.depth;
    this.pushChildren(phrase);
    return this.stack.slice(base, this.popTo(base));
  }

  /** The child of a phrase whose rule merely renames another, found with no trail. 0 for any other phrase. */
  onlyChild(phrase: number): number {
    const { chart, rules } = this.engine;
    const { renames } = rules[chart.rule(phrase)];
    if (renames < 0) return 0;
    const end = chart.end(phrase);
    // It was added earlier, so it comes later in their chain.
    let child = chart.next(phrase, FORWARDS);
    while (child !== 0 && (chart.type(child) !== renames || chart.end(child) !== end)) {
      child = chart.next(child, FORWARDS);
    }
    return child;
  }

  /** Puts the children on `stack`, for a caller that cannot spare an array and will `popTo` the old depth. */
  pushChildren(phrase: number): void {
    const { chart, rules, roles } = this.engine;
    if (!rules[chart.rule(phrase)].nests) return;
    const only = this.onlyChild(phrase);
    if (only > 0) {
      this.stack[this.depth++] = only;
      return;
    }
    const end = chart.end(phrase);
    for (let step = this.trailOf(phrase), position = -1; position < end; step += STEP) {
      const child = this.trails[step + PHRASE];
      position = this.trails[step + END];
      if (child === 0) continue;
      const role = roles[chart.type(child)];
      if (role === 'inline') this.pushChildren(child);
      else if (role !== 'hidden') this.stack[this.depth++] = child;
    }
  }

  /** Gives the depth that the stack had. */
  popTo(base: number): number {
    const { depth } = this;
    this.depth = base;
    return depth;
  }

  captures(phrase: number, binder: Binder): void {
    const { chart, rules } = this.engine;
    const start = chart.start(phrase);
    this.replay(this.trailOf(phrase), start, binder);
    for (const conjunct of rules[chart.rule(phrase)].conjuncts) {
      this.replay(this.derive(conjunct, start, chart.end(phrase)), start, binder);
    }
  }

  private replay(trail: number, start: number, binder: Binder): void {
    const { chart, roles, edges } = this.engine;
    for (let step = trail, position = start; ; step += STEP) {
      const edge = this.trails[step + EDGE];
      const child = this.trails[step + PHRASE];
      const end = this.trails[step + END];
      const { guards, marks, slots } = edges.labels[edge];
      for (const mark of marks) {
        if (mark >= 0) this.opened[mark] = position;
        else if (this.opened[~mark] < position) binder.bind(~mark, this.opened[~mark], position, 0);
      }
      for (const guard of guards) this.replayLookaround(guard, position, binder);
      if (edges.target[edge] < 0) return;
      for (const slot of slots) binder.bind(slot, position, end, child);
      if (child !== 0 && roles[chart.type(child)] === 'inline') this.captures(child, binder);
      position = end;
    }
  }

  /** A lookaround captures from its longest match. */
  private replayLookaround(index: number, position: number, binder: Binder): void {
    const { tables, tokens } = this.engine;
    const guard = tables.guards[index];
    if ((guard.kind !== 'ahead' && guard.kind !== 'behind') || guard.capturing === undefined) return;
    const path = this.search.run(guard.state, position, guard.kind === 'ahead' ? tokens.count : 0, 'furthest');
    const far = this.search.position[path];
    const start = Math.min(position, far);
    this.replay(this.derive(guard.capturing, start, Math.max(position, far)), start, binder);
  }

  private trailOf(phrase: number): number {
    const { chart, rules } = this.engine;
    return (
      chart.trail(phrase) ||
      chart.setTrail(phrase, this.derive(rules[chart.rule(phrase)].state, chart.start(phrase), chart.end(phrase)))
    );
  }

  /** Records the best path of a pattern that is known to fit. */
  private derive(state: number, start: number, end: number): number {
    const trail = this.size;
    const longest = trail + STEP * (end - start + 1);
    if (longest > this.trails.length) this.trails = grown(this.trails, longest);
    this.size = this.recordGreedy(state, start, end) || this.recordSearched(state, start, end);
    return trail;
  }

  /**
   * Nearly always the best path just takes the longest step at each position. This tries that, and gives the end of
   * the trail; or 0 at a dead end, or at a tie that only later steps can break.
   */
  private recordGreedy(from: number, start: number, end: number): number {
    const { edges, chart, guards, recognizers } = this.engine;
    const recognizer = recognizers[FORWARDS];
    const { trails } = this;
    let step = this.size;
    let state = from;
    for (let position = start; position < end; step += STEP) {
      const open = recognizer.edgesAt(state, position);
      let reach = position;
      let tied = false;
      for (let index = 0; index < open.length; index++) {
        const edge = open[index];
        if (edges.target[edge] < 0) continue;
        const test = edges.step[edge];
        const phrase = test < 0 ? this.longestIn(edges.members[~test], position, end) : 0;
        if (phrase < 0) return 0;
        const far = phrase > 0 ? chart.end(phrase) : test < 0 ? position : position + 1;
        if (far === position || far < reach || !guards.hold(edges.labels[edge].guards, position)) continue;
        tied = far === reach;
        if (tied) continue;
        trails[step + EDGE] = edge;
        trails[step + PHRASE] = phrase;
        trails[step + END] = reach = far;
      }
      if (reach === position || (tied && reach < end - 1)) return 0;
      state = edges.target[trails[step + EDGE]];
      position = reach;
    }
    const edge = this.search.acceptingEdge(state, end);
    trails[step + EDGE] = edge;
    trails[step + END] = end;
    return edge < 0 ? 0 : step + STEP;
  }

  /** The longest phrase of these types between two positions that starts at the first: 0 if none, -1 if several. */
  private longestIn(members: Uint8Array, start: number, limit: number): number {
    const { chart } = this.engine;
    let longest = 0;
    let reach = start;
    for (let phrase = chart.first(start, FORWARDS); phrase !== 0; phrase = chart.next(phrase, FORWARDS)) {
      const end = chart.end(phrase);
      if (end < reach || end > limit || members[chart.type(phrase)] === 0) continue;
      longest = end === reach ? -1 : phrase;
      reach = end;
    }
    return longest;
  }

  private recordSearched(state: number, start: number, end: number): number {
    const { search, trails } = this;
    const path = search.run(state, start, end, 'exact');
    const { back, edge, phrase, position } = search;
    let size = this.size;
    for (let item = path; back[item] !== 0; item = back[item]) size += STEP;
    for (let item = path, step = size - STEP; step >= this.size; item = back[item], step -= STEP) {
      trails[step + EDGE] = edge[item];
      trails[step + PHRASE] = phrase[item];
      trails[step + END] = position[item];
    }
    return size;
  }
}
