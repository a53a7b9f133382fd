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

/** What the empty moves from a state have passed. */
interface Way extends Pick<Label, 'guards' | 'marks'> {
  /** The nodes already come to under the same guards. */
  readonly reached: Set<Node>;
}

export class AutomatonBuilder {
  /** By edge: the source of its step, or of the pattern that it accepts. */
  readonly origins: Location[] = [];
  readonly #states = new Pool<Node>((node) => node);
  readonly #labels = new Pool<Label>(({ guards, marks, slots }) => `${guards.join()};${marks.join()};${slots.join()}`);
  readonly #automaton = { firstEdge: [0], step: [] as number[], target: [] as number[], label: [] as number[] };
  #visits = 0;

  constructor() {
    this.#labels.indexOf({ guards: [], marks: [], slots: [] });
  }

  /** Adds the state at which `start` stands, and all that follow from it. Throws a `RangeError` past the limit on edges. */
  add(start: Node): number {
    const state = this.#states.indexOf(start);
    const { firstEdge, step } = this.#automaton;
    while (firstEdge.length <= this.#states.entries.length) {
      this.#addEdges(this.#states.entries[firstEdge.length - 1]);
      firstEdge.push(step.length);
    }
    return state;
  }

  finish(): Automaton {
    return { ...this.#automaton, labels: this.#labels.entries };
  }

  /** One edge for each step that empty moves lead to. Of two ways to a node under the same guards, the first wins. */
  #addEdges(from: Node): void {
    const seen = new Map<string, Set<Node>>();
    const wayOf = (guards: readonly number[], marks: readonly number[]): Way => {
      const key = guards.toSorted().join();
      const reached = seen.get(key) ?? new Set();
      seen.set(key, reached);
      return { guards, marks, reached };
    };
    const [nodes, ways] = [[from], [wayOf([], [])]];
    for (let node, way; (node = nodes.pop()) && (way = ways.pop());) {
      const { guards, marks, reached } = way;
      if (reached.has(node)) continue;
      reached.add(node);
      if (++this.#visits > 4 * LIMITS.edges || this.origins.length > LIMITS.edges) throw new RangeError();

      if (node.kind === 'step') this.#addEdge(node.step, this.#states.indexOf(node.next), way, node.slots, node.at);
      else if (node.kind === 'accept') this.#addEdge(0, ~node.rule, way, [], node.at);
      else if (node.kind === 'choice') {
        for (let option = node.options.length - 1; option >= 0; option--) {
          nodes.push(node.options[option]);
          ways.push(way);
        }
      } else {
        nodes.push(node.next);
        if (node.kind === 'mark') ways.push({ guards, marks: [...marks, node.mark], reached });
        else ways.push(guards.includes(node.guard) ? way : wayOf([...guards, node.guard], marks));
      }
    }
  }

  #addEdge(step: number, target: number, { guards, marks }: Way, slots: readonly number[], at: Location): void {
    const blank = guards.length + marks.length + slots.length === 0;
    this.#automaton.step.push(step);
    this.#automaton.target.push(target);
    this.#automaton.label.push(blank ? 0 : this.#labels.indexOf({ guards, marks, slots }));
    this.origins.push(at);
  }
}
