/**
 * The automaton made deterministic, as far as the texts so far have needed. A state here is a set of the automaton's
 * states, so all the rules that share a prefix advance through it in one look-up.
 */
import type { Edges } from './edges.ts';
import { MISSING, PairMap } from './pair-map.ts';
import type { WordClasses } from './word-classes.ts';

/** The empty set, from which nothing follows. */
export const DEAD = 0;

export interface State {
  readonly members: readonly number[];
  /** The rules that are complete here if their guards hold, in the order in which they settle. */
  readonly accepts: readonly { readonly rule: number; readonly guards: readonly number[] }[];
  readonly takesWords: boolean;
  readonly takesPhrases: boolean;
}

/** One of the places to which a step leads, if its guards hold. */
export interface Branch {
  readonly guards: readonly number[];
  readonly state: number;
}

export class Recognizer {
  readonly states: State[] = [];
  /** A move is a state, or `~index` of a fork if guards decide where it leads. */
  readonly forks: (readonly Branch[])[] = [];
  private readonly byMembers = new Map<string, number>();
  private readonly wordMoves = new PairMap();
  private readonly phraseMoves = new PairMap();
  private readonly unions = new PairMap();
  private readonly edges: Edges;
  private readonly classes: WordClasses;

  constructor(edges: Edges, classes: WordClasses) {
    this.edges = edges;
    this.classes = classes;
    this.stateOf([]);
  }

  /** Roughly the bytes held. */
  get size(): number {
    return 500 * this.states.length + 40 * (this.wordMoves.size + this.phraseMoves.size + this.unions.size);
  }

  onWord(state: number, wordClass: number): number {
    const move = this.wordMoves.get(state, wordClass);
    return move === MISSING ? this.learnWord(state, wordClass) : move;
  }

  onPhrase(state: number, type: number): number {
    const move = this.phraseMoves.get(state, type);
    return move === MISSING ? this.learnPhrase(state, type) : move;
  }

  union(a: number, b: number): number {
    const state = this.unions.get(a, b);
    if (state !== MISSING) return state;
    return this.unions.add(a, b, this.stateOf(this.states[a].members.concat(this.states[b].members)));
  }

  stateOf(automatonStates: readonly number[]): number {
    const members = [...new Set(automatonStates)].sort((a, b) => a - b);
    const key = members.join();
    let state = this.byMembers.get(key);
    if (state === undefined) {
      state = this.states.push(this.describe(members)) - 1;
      this.byMembers.set(key, state);
    }
    return state;
  }

  private describe(members: readonly number[]): State {
    const { step, target, labels } = this.edges;
    const accepts = this.edgesOf(members, (edge) => target[edge] < 0)
      .map((edge) => ({ rule: ~target[edge], guards: labels[edge].guards }))
      .sort((a, b) => a.rule - b.rule);
    const steps = this.edgesOf(members, (edge) => target[edge] >= 0).map((edge) => step[edge]);
    return { members, accepts, takesWords: steps.some((s) => s >= 0), takesPhrases: steps.some((s) => s < 0) };
  }

  private learnWord(state: number, wordClass: number): number {
    const answers = this.classes.answers[wordClass];
    const move = this.move(state, (step) => step >= 0 && answers[step] === 1);
    return this.wordMoves.add(state, wordClass, move);
  }

  private learnPhrase(state: number, type: number): number {
    const move = this.move(state, (step) => step < 0 && this.edges.members[~step][type] === 1);
    return this.phraseMoves.add(state, type, move);
  }

  private move(state: number, fits: (step: number) => boolean): number {
    const { step, target, labels } = this.edges;
    const byGuards = new Map<string, { guards: readonly number[]; targets: number[] }>();
    for (const edge of this.edgesOf(this.states[state].members, (edge) => target[edge] >= 0 && fits(step[edge]))) {
      const { guards } = labels[edge];
      const group = byGuards.get(guards.join()) ?? { guards, targets: [] };
      byGuards.set(guards.join(), group);
      group.targets.push(target[edge]);
    }
    const branches = [...byGuards.values()].map(({ guards, targets }) => ({ guards, state: this.stateOf(targets) }));
    if (branches.some(({ guards }) => guards.length > 0)) return ~(this.forks.push(branches) - 1);
    return branches.at(0)?.state ?? DEAD;
  }

  private edgesOf(members: readonly number[], wanted: (edge: number) => boolean): number[] {
    const { first } = this.edges;
    const found: number[] = [];
    for (const member of members) {
      for (let edge = first[member]; edge < first[member + 1]; edge++) if (wanted(edge)) found.push(edge);
    }
    return found;
  }
}
