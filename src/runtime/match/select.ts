/** Chooses the final phrases. Phrases compete only within a cluster: a stretch of text that no phrase crosses into. */
import { NONE } from './chart.ts';
import type { Engine } from './engine.ts';

/** What can decide between two phrases, in the order in which it is asked. */
export const CRITERIA = ['priority', 'length', 'leftmost', 'height', 'order'] as const;

export class Selector {
  /** The highest priority in each tree that has been asked about. */
  private readonly priorities = new Map<number, number>();
  /** No phrase of those being compared has a higher priority, so a tree that has this one need not be searched. */
  private ceiling = Infinity;
  private readonly prioritized: boolean;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
    this.prioritized = engine.tables.rules.some(({ priority }) => priority !== 0);
  }

  /** In text order. */
  finals(): number[] {
    const { chart, tokens, tables } = this.engine;
    const finals: number[] = [];
    const cluster: number[] = [];
    if (this.priorities.size > 0) this.priorities.clear();
    for (let start = 0, reach = 1; start < tokens.count; start = reach++) {
      let size = 0;
      let ceiling = -Infinity;
      for (let position = start; position < reach; position++) {
        for (let phrase = chart.firstStarting[position]; phrase !== NONE; phrase = chart.nextStarting[phrase]) {
          const { role } = tables.types[chart.type[phrase]];
          if (role === 'hidden') continue;
          if (this.prioritized) ceiling = Math.max(ceiling, tables.rules[chart.rule[phrase]].priority);
          if (role !== 'plain') continue;
          cluster[size++] = phrase;
          reach = Math.max(reach, chart.end[phrase]);
        }
      }
      if (size === 0) continue;
      this.ceiling = ceiling;
      let best = cluster[0];
      for (let index = 1; index < size; index++) if (this.compare(cluster[index], best) < 0) best = cluster[index];
      if (chart.end[best] - chart.start[best] === reach - start) finals.push(best);
      else for (const phrase of this.disjoint(cluster.slice(0, size), start, reach)) finals.push(phrase);
    }
    this.ceiling = Infinity;
    return finals;
  }

  /** Takes phrases best first, skipping any that overlaps one taken. They lie from `from` to `to`, and come back in text order. */
  disjoint(phrases: number[], from: number, to: number): number[] {
    const { start, end } = this.engine.chart;
    const taken = new Array<boolean>(to - from).fill(false);
    const chosen: number[] = [];
    for (const phrase of phrases.sort((a, b) => this.compare(a, b))) {
      let free = end[phrase];
      while (free > start[phrase] && !taken[free - 1 - from]) free--;
      if (free > start[phrase]) continue;
      taken.fill(true, start[phrase] - from, end[phrase] - from);
      chosen.push(phrase);
    }
    return chosen.sort((a, b) => start[a] - start[b]);
  }

  /** Negative if `a` is taken before `b`. Its size is 1 more than the index in `CRITERIA` of what decided. */
  compare(a: number, b: number): number {
    const { chart, tables } = this.engine;
    const { start, end, rule } = chart;
    return (
      (this.prioritized ? Math.sign(this.priority(b) - this.priority(a)) : 0) ||
      2 * Math.sign(end[b] - start[b] - end[a] + start[a]) ||
      3 * Math.sign(start[a] - start[b]) ||
      4 * Math.sign(this.height(b) - this.height(a)) ||
      5 * Math.sign(tables.rules[rule[a]].order - tables.rules[rule[b]].order)
    );
  }

  /** The highest priority in the phrase's tree. */
  priority(phrase: number): number {
    const { engine } = this;
    const rule = engine.tables.rules[engine.chart.rule[phrase]];
    if (!rule.nests || rule.priority >= this.ceiling) return rule.priority;
    let highest = this.priorities.get(phrase);
    if (highest === undefined) {
      highest = rule.priority;
      engine.descend(phrase);
      for (const child of engine.derivations.children(phrase)) highest = Math.max(highest, this.priority(child));
      engine.ascend();
      this.priorities.set(phrase, highest);
    }
    return highest;
  }

  /** How many phrases of its tree, itself included, stand over its whole span. */
  height(phrase: number): number {
    const { chart, derivations, tables } = this.engine;
    if (!tables.rules[chart.rule[phrase]].nests) return 1;
    const children = derivations.children(phrase);
    if (children.length !== 1) return 1;
    const child = children[0];
    return chart.start[child] === chart.start[phrase] && chart.end[child] === chart.end[phrase]
      ? 1 + this.height(child)
      : 1;
  }
}
