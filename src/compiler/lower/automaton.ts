/** Turns a graph of steps, choices and conditions (Thompson's) into the tables' automaton, which has no empty moves. */
import type { Automaton, Label } from '../../runtime/tables.ts';
import { LIMITS } from '../limits.ts';
import type { Location } from '../source.ts';
import { Pool } from './pool.ts';

export type Node =
  | {
      readonly kind: 'step';
      readonly step: number;
      readonly slots: readonly number[];
      readonly next: Node;
      readonly at: Location;
    }
  | { readonly kind: 'guard'; readonly guard: number; readonly next: Node }
  | { readonly kind: 'mark'; readonly mark: number; readonly next: Node }
  /** The preferred option first. */
  | { readonly kind: 'choice'; readonly options: Node[] }
  | { readonly kind: 'accept'; readonly rule: number; readonly at: Location };

export class AutomatonBuilder {
  /** By edge: the source of its step, or of the pattern that it accepts. */
  readonly origins: Location[] = [];
  private readonly states = new Pool<Node>((node) => node);
  private readonly labels = new Pool<Label>();
  private readonly automaton = { firstEdge: [0], step: [] as number[], target: [] as number[], label: [] as number[] };
  private visits = 0;

  constructor() {
    this.labels.indexOf({ guards: [], marks: [], slots: [] });
  }

  /** Adds the state at which `start` stands, and all that follow from it. Throws a `RangeError` past the limit on edges. */
  add(start: Node): number {
    const state = this.states.indexOf(start);
    const { firstEdge, step } = this.automaton;
    while (firstEdge.length <= this.states.entries.length) {
      this.addEdges(this.states.entries[firstEdge.length - 1]);
      firstEdge.push(step.length);
    }
    return state;
  }

  finish(): Automaton {
    return { ...this.automaton, labels: this.labels.entries };
  }

  /** One edge for each step that empty moves lead to. Of two ways to a node under the same guards, the first wins. */
  private addEdges(from: Node): void {
    const seen = new Map<Node, Set<string>>();
    const pending: [Node, number[], number[]][] = [[from, [], []]];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const [node, guards, marks] = next;
      const ways = seen.get(node) ?? new Set();
      const way = guards.toSorted().join();
      if (ways.has(way)) continue;
      seen.set(node, ways.add(way));
      if (++this.visits > 4 * LIMITS.edges || this.origins.length > LIMITS.edges) throw new RangeError();

      if (node.kind === 'choice') for (const option of node.options.toReversed()) pending.push([option, guards, marks]);
      else if (node.kind === 'guard') pending.push([node.next, [...new Set([...guards, node.guard])], marks]);
      else if (node.kind === 'mark') pending.push([node.next, guards, [...marks, node.mark]]);
      else if (node.kind === 'accept') this.addEdge(0, ~node.rule, { guards, marks, slots: [] }, node.at);
      else this.addEdge(node.step, this.states.indexOf(node.next), { guards, marks, slots: node.slots }, node.at);
    }
  }

  private addEdge(step: number, target: number, label: Label, at: Location): void {
    const blank = label.guards.length + label.marks.length + label.slots.length === 0;
    this.automaton.step.push(step);
    this.automaton.target.push(target);
    this.automaton.label.push(blank ? 0 : this.labels.indexOf(label));
    this.origins.push(at);
  }
}
