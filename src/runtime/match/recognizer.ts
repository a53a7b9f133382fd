/**
 * The automaton made deterministic, as far as the texts so far have needed. A state here is a set of the automaton's
 * states, so all the rules that share a prefix advance through it in one look-up. State 0 is the empty set.
 */
import type { Edges } from './edges.ts';
import { PairMap } from './pair-map.ts';
import type { LoadedRule } from './rules.ts';
import type { WordClasses } from './word-classes.ts';

export interface State {
  readonly members: readonly number[];
  /** The rules that are complete here, in the order in which they settle. */
  readonly accepts: readonly Accept[];
  readonly takesWords: boolean;
  readonly takesPhrases: boolean;
}

export interface Accept {
  readonly rule: number;
  readonly type: number;
  readonly guards: readonly number[];
  /** Whether guards or conditions may yet refuse it. */
  readonly doubtful: boolean;
  /** For the sweep to note: the state once the new phrase has begun other rules, where that never varies. */
  after: number;
}

/** One of the places to which a step leads, if its guards hold. */
export interface Branch {
  readonly guards: readonly number[];
  readonly state: number;
}

const BYTES_A_STATE = 600;
const BYTES_A_MOVE = 80;

export class Recognizer {
  readonly states: State[] = [];
  /** A move is a state, or `~index` of a fork if guards decide where it leads. */
  readonly forks: (readonly Branch[])[] = [];
  /** The move from a state over a word of a class, and over a phrase of a type. */
  readonly onWord: PairMap;
  readonly onPhrase: PairMap;
  readonly union = new PairMap((a, b) => this.stateOf(this.states[a].members.concat(this.states[b].members)));
  private readonly byMembers = new Map<string, number>();
  private readonly edges: Edges;
  private readonly rules: readonly LoadedRule[];

  constructor(edges: Edges, rules: readonly LoadedRule[], { answers }: WordClasses) {
    this.edges = edges;
    this.rules = rules;
    this.onWord = new PairMap((state, wordClass) =>
      this.move(state, (step) => step >= 0 && answers[wordClass][step] === 1),
    );
    this.onPhrase = new PairMap((state, type) =>
      this.move(state, (step) => step < 0 && edges.members[~step][type] === 1),
    );
    this.stateOf([]);
  }

  /** Roughly the bytes held. */
  get size(): number {
    return (
      BYTES_A_STATE * this.states.length + BYTES_A_MOVE * (this.onWord.size + this.onPhrase.size + this.union.size)
    );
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
    const accepts: Accept[] = [];
    for (const edge of this.edgesOf(members, (edge) => target[edge] < 0).sort((a, b) => target[b] - target[a])) {
      const [rule, { guards }, last] = [~target[edge], labels[edge], accepts.at(-1)];
      const { type, conditional } = this.rules[rule];
      if (last?.type !== type || last.doubtful)
        accepts.push({ rule, type, guards, doubtful: conditional || guards.length > 0, after: 0 });
    }
    const steps = this.edgesOf(members, (edge) => target[edge] >= 0).map((edge) => step[edge]);
    return { members, accepts, takesWords: steps.some((s) => s >= 0), takesPhrases: steps.some((s) => s < 0) };
  }

  private move(state: number, fits: (step: number) => boolean): number {
    const { step, target, labels } = this.edges;
    const edges = this.edgesOf(this.states[state].members, (edge) => target[edge] >= 0 && fits(step[edge]));
    if (edges.length === 0) return 0;
    const byGuards = new Map<string, { guards: readonly number[]; targets: number[] }>();
    for (const edge of edges) {
      const { guards } = labels[edge];
      const group = byGuards.get(guards.join()) ?? { guards, targets: [] };
      byGuards.set(guards.join(), group);
      group.targets.push(target[edge]);
    }
    const branches = [...byGuards.values()].map(({ guards, targets }) => ({ guards, state: this.stateOf(targets) }));
    return branches.some(({ guards }) => guards.length > 0) ? ~(this.forks.push(branches) - 1) : branches[0].state;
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
