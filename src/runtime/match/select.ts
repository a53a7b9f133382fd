/** Chooses the final phrases. Phrases compete only within a cluster: a stretch of text that no phrase crosses into. */
import { FORWARDS } from './chart.ts';
import type { Engine } from './engine.ts';

/** What can decide between two phrases, in the order in which it is asked. */
export const CRITERIA = ['priority', 'length', 'leftmost', 'height', 'order'] as const;

/** A lower stack is quicker to count again than to remember. */
const TALL = 4;

export class Selector {
  private readonly heights = new Map<number, number>();
  /** The highest priority in each tree that has been asked about. */
  private readonly priorities = new Map<number, number>();
  /** No phrase of those being compared has a higher priority, so a tree that has this one need not be searched. */
  private ceiling = Infinity;
  private readonly cluster: number[] = [];
  /** By token: the phrase that has taken it. All 0 between clusters. */
  private owners = new Int32Array(0);
  private readonly prioritized: boolean;
  private readonly lowest: number;
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
    this.prioritized = engine.tables.rules.some(({ priority }) => priority !== 0);
    this.lowest = engine.rules.reduce((lowest, { priority }) => Math.min(lowest, priority), 0);
  }

  /** In text order. */
  finals(): number[] {
    const { chart, tokens, rules, roles } = this.engine;
    const { cluster, prioritized, lowest } = this;
    const finals: number[] = [];
    if (this.priorities.size > 0) this.priorities.clear();
    if (this.heights.size > 0) this.heights.clear();
    for (let start = 0, reach = 1; start < tokens.count; start = reach++) {
      if (chart.first(start, FORWARDS) === 0) continue;
      let size = 0;
      let ceiling = lowest;
      for (let position = start; position < reach; position++) {
        // A phrase that the one before it in the chain merely renames is sure to lose to that one.
        let renamed = -1;
        let lastEnd = 0;
        for (let phrase = chart.first(position, FORWARDS); phrase !== 0; phrase = chart.next(phrase, FORWARDS)) {
          const type = chart.type(phrase);
          const role = roles[type];
          if (role === 'hidden') continue;
          const { priority, renames } = rules[chart.rule(phrase)];
          if (priority > ceiling) ceiling = priority;
          if (role !== 'plain') continue;
          const end = chart.end(phrase);
          if (type !== renamed || end !== lastEnd) cluster[size++] = phrase;
          if (end > reach) reach = end;
          renamed = renames;
          lastEnd = end;
        }
      }
      if (size === 0) continue;
      if (prioritized) this.ceiling = ceiling;
      let best = cluster[0];
      for (let index = 1; index < size; index++) if (this.compare(cluster[index], best) < 0) best = cluster[index];
      if (chart.end(best) - chart.start(best) === reach - start) finals.push(best);
      else this.share(best, size, start, reach, finals);
    }
    this.ceiling = Infinity;
    return finals;
  }

  /** Takes a cluster's phrases best first, skipping any that overlaps one taken, and adds them in text order. */
  private share(best: number, size: number, from: number, to: number, finals: number[]): void {
    const { chart } = this.engine;
    if (this.owners.length < to) this.owners = new Int32Array(2 * to);
    const { owners, cluster } = this;
    const rest: number[] = [];
    for (let index = 0; index < size; index++) {
      const phrase = cluster[index];
      if (chart.end(phrase) <= chart.start(best) || chart.start(phrase) >= chart.end(best)) rest.push(phrase);
    }
    if (rest.length > 1) rest.sort((a, b) => this.compare(a, b));
    rest.push(best);
    for (const phrase of rest) {
      const start = chart.start(phrase);
      let free = chart.end(phrase);
      while (free > start && owners[free - 1] === 0) free--;
      if (free === start) for (; free < chart.end(phrase); free++) owners[free] = phrase;
    }
    for (let token = from, last = 0; token < to; token++) {
      if (owners[token] !== 0 && owners[token] !== last) finals.push((last = owners[token]));
      owners[token] = 0;
    }
  }

  /** Negative if `a` is taken before `b`. Its size is 1 more than the index in `CRITERIA` of what decided. */
  compare(a: number, b: number): number {
    const { chart } = this.engine;
    return (
      (this.prioritized ? graded(1, this.priority(b) - this.priority(a)) : 0) ||
      graded(2, chart.end(b) - chart.start(b) - chart.end(a) + chart.start(a)) ||
      graded(3, chart.start(a) - chart.start(b)) ||
      this.breakTie(a, b)
    );
  }

  private breakTie(a: number, b: number): number {
    const { chart, rules } = this.engine;
    return (
      graded(4, this.height(b) - this.height(a)) || graded(5, rules[chart.rule(a)].order - rules[chart.rule(b)].order)
    );
  }

  /** The highest priority in the phrase's tree. */
  priority(phrase: number): number {
    const { engine } = this;
    const rule = engine.rules[engine.chart.rule(phrase)];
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
  private height(phrase: number): number {
    const { chart, rules } = this.engine;
    if (!rules[chart.rule(phrase)].nests) return 1;
    let height = this.heights.size > 0 ? this.heights.get(phrase) : undefined;
    if (height === undefined) {
      const child = this.wholeChild(phrase);
      height = child === 0 ? 1 : 1 + this.height(child);
      if (height > TALL) this.heights.set(phrase, height);
    }
    return height;
  }

  /** The child that covers all of a phrase, or 0. */
  private wholeChild(phrase: number): number {
    const { chart, derivations } = this.engine;
    const only = derivations.onlyChild(phrase);
    if (only > 0) return only;
    const base = derivations.depth;
    derivations.pushChildren(phrase);
    const child = derivations.popTo(base) > base ? derivations.stack[base] : 0;
    return child !== 0 && chart.start(child) === chart.start(phrase) && chart.end(child) === chart.end(phrase)
      ? child
      : 0;
  }
}

/** `size` with the sign of `difference`. */
function graded(size: number, difference: number): number {
  return difference === 0 ? 0 : difference < 0 ? -size : size;
}
