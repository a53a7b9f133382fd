import type { Engine } from './engine.ts';

/**
 * The rules of one stratum that a phrase of each type begins. Where a phrase is sure to be made, and no guard stands
 * in the way, the recognizer begins them in advance, so that the sweep need not.
 */
export class Beginnings {
  /** By type: the automaton's states after the first step of those rules; absent if any of these steps has a guard. */
  private readonly byType: (number[] | undefined)[];
  private readonly engine: Engine;

  constructor(engine: Engine, starts: readonly number[]) {
    const { types, typeSets } = engine.tables;
    const { step, target, labels } = engine.edges;
    this.engine = engine;
    this.byType = types.map(() => []);
    for (const edge of engine.edges.from(starts).filter((edge) => step[edge] < 0)) {
      for (const type of typeSets[~step[edge]]) {
        if (labels[edge].guards.length > 0) this.byType[type] = undefined;
        this.byType[type]?.push(target[edge]);
      }
    }
  }

  /** The states that follow from an accepting edge, unless that is left for the sweep to find. */
  after(edge: number): readonly number[] | undefined {
    const { edges, rules } = this.engine;
    const { type, conditional } = rules[~edges.target[edge]];
    return conditional || edges.labels[edge].guards.length > 0 ? undefined : this.byType[type];
  }

  /** The states, and all that follow from them. */
  close(states: readonly number[]): number[] {
    const { edges } = this.engine;
    const closed = new Set(states);
    for (const state of closed) {
      for (const edge of edges.from([state])) {
        if (edges.target[edge] < 0) this.after(edge)?.forEach((begun) => closed.add(begun));
      }
    }
    return [...closed];
  }
}
