/** Finds, keeps and replays the winning derivation of a phrase. */
import { NONE } from './chart.ts';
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

  fits(state: number, start: number, end: number): boolean {
    return this.search.run(state, start, end, 'exact') !== NONE;
  }

  /** Adds the typed phrases that `phrase` consumed to `children`, in text order. */
  children(phrase: number, children: number[] = []): number[] {
    const { chart, tables, edges } = this.engine;
    if (!tables.rules[chart.rule[phrase]].nests) return children;
    for (let step = this.trailOf(phrase); edges.target[this.trails[step + EDGE]] >= 0; step += STEP) {
      const child = this.trails[step + PHRASE];
      if (child === NONE) continue;
      const { role } = tables.types[chart.type[child]];
      if (role === 'inline') this.children(child, children);
      else if (role !== 'hidden') children.push(child);
    }
    return children;
  }

  captures(phrase: number, binder: Binder): void {
    const { chart, tables } = this.engine;
    const start = chart.start[phrase];
    this.replay(this.trailOf(phrase), start, binder);
    for (const conjunct of tables.rules[chart.rule[phrase]].conjuncts) {
      this.replay(this.derive(conjunct, start, chart.end[phrase]), start, binder);
    }
  }

  private replay(trail: number, start: number, binder: Binder): void {
    const { chart, tables, edges } = this.engine;
    for (let step = trail, position = start; ; step += STEP) {
      const edge = this.trails[step + EDGE];
      const child = this.trails[step + PHRASE];
      const end = this.trails[step + END];
      const { guards, marks, slots } = edges.labels[edge];
      for (const mark of marks) {
        if (mark >= 0) this.opened[mark] = position;
        else if (this.opened[~mark] < position) binder.bind(~mark, this.opened[~mark], position, NONE);
      }
      for (const guard of guards) this.replayLookaround(guard, position, binder);
      if (edges.target[edge] < 0) return;
      for (const slot of slots) binder.bind(slot, position, end, child);
      if (child !== NONE && tables.types[chart.type[child]].role === 'inline') this.captures(child, binder);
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
    const { chart, tables } = this.engine;
    return (chart.trail[phrase] ||= this.derive(
      tables.rules[chart.rule[phrase]].state,
      chart.start[phrase],
      chart.end[phrase],
    ));
  }

  /** Records the best path of a pattern that is known to fit. */
  private derive(state: number, start: number, end: number): number {
    const { search } = this;
    const path = search.run(state, start, end, 'exact');
    const { back, edge, phrase, position } = search;
    const trail = this.size;
    for (let item = path; back[item] !== NONE; item = back[item]) this.size += STEP;
    if (this.size > this.trails.length) this.trails = grown(this.trails, this.size);
    for (let item = path, step = this.size - STEP; step >= trail; item = back[item], step -= STEP) {
      this.trails[step + EDGE] = edge[item];
      this.trails[step + PHRASE] = phrase[item];
      this.trails[step + END] = position[item];
    }
    return trail;
  }
}
