/**
 * The automaton made deterministic, as far as the texts so far have needed, so that all the rules that share a prefix
 * advance through it in one look-up. It looks one word ahead: a state holds only the edges that are open in front of
 * that word, and a step that leads nowhere is dropped at once.
 */
import type { Beginnings } from './beginnings.ts';
import type { BudgetExceeded } from './budget.ts';
import { BACKWARDS, type Direction } from './chart.ts';
import type { Engine } from './engine.ts';
import { PairMap } from './pair-map.ts';
import type { Budget } from './phrase.ts';
import { type Accept, type Move, SETTLED, States } from './states.ts';

/** An edge, and those of its guards that have not been asked. */
type Way = readonly [edge: number, guards: readonly number[]];

/**
 * A node of a decision tree, which asks no guard twice, and none whose answer would change nothing. Those that run no
 * pattern come first.
 */
interface Fork {
  readonly guard: number;
  readonly ways: readonly Way[];
  /** What is left once the guard has failed, and once it has held. Each is found when first needed. */
  failed: Move | undefined;
  held: Move | undefined;
}

const BYTES_AN_ENTRY = 8;
const BYTES_A_SET = 300;
const BYTES_A_PAIR = 100;

export class Recognizer {
  readonly states = new States();
  private readonly forks: Fork[] = [];
  /** Remembers `entered`. */
  readonly enter = new PairMap((move, wordClass) => this.entered(move, wordClass));
  readonly union = new PairMap((a, b) => this.stateOf(ascending([...this.states.edges(a), ...this.states.edges(b)])));
  readonly direction: Direction;
  /** By positive move: the edges that leave its states. */
  private readonly exits: (readonly number[])[] = [[]];
  /** By positive move: one of its states. */
  private readonly leaders = [0];
  /** By the automaton's state: the move to it alone. */
  private readonly entrances: Int32Array;
  private readonly known = {
    states: new Map<string, number>(),
    moves: new Map<string, Move>(),
    forks: new Map<string, Move>(),
    rows: new Map<string, number>(),
  };
  private readonly beginnings: Beginnings | undefined;
  private readonly engine: Engine;

  /** A sweep's has `beginnings`; one that serves guards and derivations has none. */
  constructor(engine: Engine, direction: Direction, beginnings?: Beginnings) {
    this.beginnings = beginnings;
    this.engine = engine;
    this.direction = direction;
    this.entrances = new Int32Array(engine.edges.first.length);
    this.stateOf([]);
  }

  /** The state that a positive move reaches in front of a word of a class. */
  entered(move: Move, wordClass: number): number {
    return this.stateOf(this.openEdges(move, wordClass));
  }

  /** The edges of one of the automaton's states that the word in front of a position leaves open. */
  edgesAt(automatonState: number, position: number): readonly number[] {
    const wordClass = this.engine.vocabulary.classAt(position - this.direction);
    const move = (this.entrances[automatonState] ||= this.moveTo([automatonState]));
    return this.states.edges(this.enter.known(move, wordClass) ?? this.enter.learn(move, wordClass));
  }

  /** What the guards leave of a move at a position. */
  decided(undecided: Move, position: number): Move {
    let move = undecided;
    while (move < 0) {
      const fork = this.forks[~move];
      move = this.engine.guards.holds(fork.guard, position)
        ? (fork.held ??= this.afterGuard(fork, true))
        : (fork.failed ??= this.afterGuard(fork, false));
    }
    return move;
  }

  moveTo(automatonStates: readonly number[]): Move {
    return this.interned(this.known.moves, ascending(automatonStates), (members) => {
      const exits = this.engine.edges.from(this.beginnings ? ascending(this.beginnings.close(members)) : members);
      this.charge(BYTES_AN_ENTRY * exits.length);
      this.leaders.push(members[0]);
      return this.exits.push(exits) - 1;
    });
  }

  /** The error for a budget that has run out at a positive move. It blames the rule to which the move belongs. */
  exhausted(move: Move, part: keyof Budget): BudgetExceeded {
    const { rules, allowance } = this.engine;
    // A rule's states follow the one at which it starts, and those of its guards come just before that.
    const next = rules.findIndex(({ state }) => state > this.leaders[move]);
    allowance.rule = next < 0 ? rules.length - 1 : this.beginnings ? next - 1 : next;
    return allowance.exceeded(part);
  }

  private charge(bytes: number): void {
    this.engine.learnt += bytes;
    this.engine.allowance.bytes -= bytes;
  }

  private openEdges(move: Move, wordClass: number): number[] {
    if (this.engine.allowance.bytes < 0) throw this.exhausted(move, 'steps');
    this.charge(BYTES_A_PAIR);
    const { step, target, labels } = this.engine.edges;
    const answers = this.engine.classes.answers[wordClass];
    const allows = (guard: number): boolean => {
      const question = this.aboutNextWord(guard);
      return question === undefined || (answers[question.test] === 1) !== question.negated;
    };
    return this.exits[move].filter(
      (edge) => (target[edge] < 0 || step[edge] < 0 || answers[step[edge]] === 1) && labels[edge].guards.every(allows),
    );
  }

  /** The guard, if the word in front answers it. */
  private aboutNextWord(index: number): { test: number; negated: boolean } | undefined {
    const guard = this.engine.guardTable[index];
    return guard.kind === 'word' && guard.offset === (this.direction === BACKWARDS ? -1 : 0) ? guard : undefined;
  }

  private wayOf(edge: number): Way {
    return [edge, this.engine.edges.labels[edge].guards.filter((guard) => this.aboutNextWord(guard) === undefined)];
  }

  private stateOf(edges: readonly number[]): number {
    const { step, target } = this.engine.edges;
    return this.interned(this.known.states, edges, () => {
      const takingWords = edges.filter((edge) => target[edge] >= 0 && step[edge] >= 0);
      const takingPhrases = edges.filter((edge) => target[edge] >= 0 && step[edge] < 0);
      return this.states.add(
        edges,
        this.moveOf(takingWords.map((edge) => this.wayOf(edge))),
        takingPhrases.length === 0 ? 0 : this.rowOf(takingPhrases),
        this.acceptsOf(edges.filter((edge) => target[edge] < 0)),
      );
    });
  }

  /** A rule that a surer one of its type would always beat is left out. */
  private acceptsOf(edges: number[]): Accept[] {
    const { target } = this.engine.edges;
    const accepts: Accept[] = [];
    for (const edge of edges.sort((a, b) => target[b] - target[a])) {
      const [rule, last] = [~target[edge], accepts.at(-1)];
      const { type } = this.engine.rules[rule];
      if (last?.[0] !== type || last[2] !== SETTLED) {
        accepts.push([type, rule, this.beginnings?.after(edge) ? SETTLED : edge]);
      }
    }
    return accepts;
  }

  private rowOf(edges: readonly number[]): number {
    const { types, typeSets } = this.engine.tables;
    return this.interned(this.known.rows, edges, () => {
      const byType = types.map((): Way[] => []);
      for (const edge of edges) {
        const way = this.wayOf(edge);
        for (const type of typeSets[~this.engine.edges.step[edge]]) byType[type].push(way);
      }
      this.charge(BYTES_AN_ENTRY * types.length);
      return this.states.append(byType.map((ways) => this.moveOf(ways)));
    });
  }

  private moveOf(ways: readonly Way[]): Move {
    if (ways.length === 0) return 0;
    const { target } = this.engine.edges;
    const sure = ways.filter(([, guards]) => guards.length === 0).map(([edge]) => target[edge]);
    const questions = ways.flatMap(([edge, guards]) => (sure.includes(target[edge]) ? [] : guards));
    if (questions.length === 0) return this.moveTo(sure);
    const guard = questions.find((index) => !('state' in this.engine.tables.guards[index])) ?? questions[0];
    const key = ways.map(([edge, guards]) => `${target[edge]}:${guards.join(' ')}`);
    return this.interned(
      this.known.forks,
      key,
      () => -this.forks.push({ guard, ways, failed: undefined, held: undefined }),
    );
  }

  private afterGuard({ guard, ways }: Fork, held: boolean): Move {
    return this.moveOf(
      held
        ? ways.map(([edge, guards]) => [edge, guards.filter((other) => other !== guard)])
        : ways.filter(([, guards]) => !guards.includes(guard)),
    );
  }

  private interned<Member, Value>(
    known: Map<string, Value>,
    members: readonly Member[],
    make: (members: readonly Member[]) => Value,
  ): Value {
    const key = members.join();
    let value = known.get(key);
    if (value === undefined) {
      known.set(key, (value = make(members)));
      this.charge(BYTES_A_SET + key.length + BYTES_AN_ENTRY * members.length);
    }
    return value;
  }
}

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}
