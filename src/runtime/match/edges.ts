import type { Label, Tables } from '../tables.ts';

/** The tables' automaton, in the form in which the hot loops read it. */
export class Edges {
  readonly first: Int32Array;
  readonly step: Int32Array;
  readonly target: Int32Array;
  readonly labels: readonly Label[];
  /** `members[typeSet][type]` is 1 if the set holds the type. */
  readonly members: readonly Uint8Array[];

  constructor({ automaton, typeSets, types }: Tables) {
    this.first = new Int32Array(automaton.firstEdge);
    this.step = new Int32Array(automaton.step);
    this.target = new Int32Array(automaton.target);
    this.labels = automaton.label.map((label) => automaton.labels[label]);
    this.members = typeSets.map((set) => {
      const members = new Uint8Array(types.length);
      for (const type of set) members[type] = 1;
      return members;
    });
  }

  /** The edges that leave these states. */
  from(states: readonly number[]): number[] {
    const edges: number[] = [];
    for (const state of states) {
      for (let edge = this.first[state]; edge < this.first[state + 1]; edge++) edges.push(edge);
    }
    return edges;
  }
}
